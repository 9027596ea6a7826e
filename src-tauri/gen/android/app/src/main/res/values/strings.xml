<resources>
    <string name="app_name">"Ninefold"</string>
    <string name="main_activity_title">"Ninefold"</string>
</resources>