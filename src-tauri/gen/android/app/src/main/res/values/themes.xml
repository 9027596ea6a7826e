<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.ninefold_app" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- It shows behind the system's bars, and until the page has loaded. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
