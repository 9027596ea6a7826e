<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#12141a</color>
</resources>
