<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jfr">
    <comment>JFR recording</comment>
    <glob pattern="*.jfr"/>
  </mime-type>
  <mime-type type="application/x-pauseline-capture">
    <comment>Pauseline capture</comment>
    <icon name="pauseline"/>
    <glob pattern="*.pauseline"/>
  </mime-type>
  <mime-type type="application/x-pauseline-investigation">
    <comment>Pauseline investigation</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pauseline"/>
    <glob pattern="*.pauseline-investigation"/>
  </mime-type>
</mime-info>
