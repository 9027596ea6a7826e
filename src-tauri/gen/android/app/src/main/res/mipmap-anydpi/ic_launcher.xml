<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/icon_ground" />
    <foreground android:drawable="@drawable/icon_cells" />
    <monochrome android:drawable="@drawable/icon_cells" />
</adaptive-icon>
