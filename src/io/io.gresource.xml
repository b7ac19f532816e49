<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/shellwave/io">
    <file>opensees-template.py</file>
  </gresource>
</gresources>
