<?xml version="1.0" encoding="UTF-8"?>
<!-- Linux opens files by type, not by extension. `.ss` is left out, since it belongs to Scheme there. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-tlgdb">
    <comment>Library of truth and link cases</comment>
    <comment xml:lang="zh_CN">TLG 案例库</comment>
    <glob pattern="*.tlgdb"/>
  </mime-type>
</mime-info>
