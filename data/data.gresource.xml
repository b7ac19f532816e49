<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/shellwave/Shellwave">
    <file alias="icons/scalable/apps/org.shellwave.Shellwave.svg">icons/org.shellwave.Shellwave.svg</file>
    <file alias="icons/scalable/apps/org.shellwave.Shellwave-symbolic.svg">icons/org.shellwave.Shellwave-symbolic.svg</file>
    <file>lessons/1-modes.shellwave</file>
    <file>lessons/2-vertical.shellwave</file>
    <file>lessons/3-close-modes.shellwave</file>
    <file>lessons/4-two-modes.shellwave</file>
    <file>lessons/5-network.shellwave</file>
    <file alias="lessons/en/1-modes.md">lessons/1-modes.md</file>
    <file alias="lessons/en/2-vertical.md">lessons/2-vertical.md</file>
    <file alias="lessons/en/3-close-modes.md">lessons/3-close-modes.md</file>
    <file alias="lessons/en/4-two-modes.md">lessons/4-two-modes.md</file>
    <file alias="lessons/en/5-network.md">lessons/5-network.md</file>
    <file>lessons/ja/1-modes.md</file>
    <file>lessons/ja/2-vertical.md</file>
    <file>lessons/ja/3-close-modes.md</file>
    <file>lessons/ja/4-two-modes.md</file>
    <file>lessons/ja/5-network.md</file>
  </gresource>
</gresources>
