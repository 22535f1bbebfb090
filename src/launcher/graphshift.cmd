@echo off
rem Runs graphshift from an unpacked distribution.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\jvm.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.graphshift.cli.Main %*
exit /b %ERRORLEVEL%
