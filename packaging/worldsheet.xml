<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-worldsheet-pack">
    <comment>Worldsheet game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="worldsheet"/>
    <glob pattern="*.wsp"/>
  </mime-type>
  <mime-type type="text/x-worldsheet-sheet">
    <comment>Worldsheet sheet</comment>
    <sub-class-of type="text/plain"/>
    <icon name="worldsheet"/>
    <glob pattern="*.oi"/>
  </mime-type>
  <mime-type type="text/x-worldsheet-walkthrough">
    <comment>Worldsheet walkthrough</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.walk"/>
  </mime-type>
</mime-info>
