<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/shellwave/Shellwave">
    <file alias="icons/scalable/apps/org.shellwave.Shellwave.svg">icons/org.shellwave.Shellwave.svg</file>
    <file alias="icons/scalable/apps/org.shellwave.Shellwave-symbolic.svg">icons/org.shellwave.Shellwave-symbolic.svg</file>
  </gresource>
</gresources>
