<?xml version="1.0" encoding="utf-8"?>
<paths>
    <!-- Where the camera app puts a photo for the page, and where the share plugin puts its copy of a file. -->
    <external-files-path name="photos" path="Pictures" />
    <cache-path name="shared" path="." />
</paths>
