<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tric-record">
    <comment>3-5-8 record</comment>
    <comment xml:lang="cy">Cofnod 3-5-8</comment>
    <comment xml:lang="pl">Zapis gry 3-5-8</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tric"/>
    <glob pattern="*.358"/>
  </mime-type>
</mime-info>
