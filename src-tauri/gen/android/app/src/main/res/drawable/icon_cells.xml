<?xml version="1.0" encoding="utf-8"?>
<!-- The cells of icons/icon.svg, inside the circle that every launcher's mask leaves. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="768"
    android:viewportHeight="768">
    <group android:translateX="128" android:translateY="128">
        <path android:fillColor="#ffffff" android:pathData="M120,100h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M230,100h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M340,100h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M120,210h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#ffffff" android:pathData="M230,210h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M340,210h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M120,320h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#66ffffff" android:pathData="M230,320h52a20,20 0 0 1 20,20v52a20,20 0 0 1 -20,20h-52a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#ffd15c" android:pathData="M340,320h52a20,20 0 0 1 20,20v20l-52,52h-20a20,20 0 0 1 -20,-20v-52a20,20 0 0 1 20,-20z" />
        <path android:fillColor="#e39a14" android:pathData="M412,360h-36a16,16 0 0 0 -16,16v36z" />
    </group>
</vector>
