#!/usr/bin/env bash
# Makes a Python for Windows that runs under Wine: windows.sh FOLDER, then FOLDER/python ARGUMENTS
set -euo pipefail
root="$(cd "$(dirname "$0")/../.." && pwd)"
cd "$1"

[ -f base/python.exe ] ||
  micromamba create -q -y -p "$PWD/base" --platform win-64 -c conda-forge python=3.13
# Wine 8 crashes in _wmi, which the platform module can do without.
rm -f base/DLLs/_wmi.pyd

# Wine 8 has no bcryptprimitives.dll, which rpds needs. An old jsonschema keeps nbformat off it.
grep -v ^jsonschema== "$root/requirements.lock" >pins.txt
rm -rf base/Lib/site-packages
uv pip install -q --python-version 3.13 --python-platform x86_64-pc-windows-msvc \
  --target base/Lib/site-packages -c pins.txt -r "$root/pyproject.toml" --extra vscode \
  hypothesis 'jsonschema<4.18' matplotlib nbclient pytest
# Wine 8 has no CopyFile2, which shutil can do without.
echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >base/Lib/site-packages/wine.pth

cat >python <<'SH'
#!/usr/bin/env bash
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
export WINEPREFIX="$here/prefix" WINEDEBUG="${WINEDEBUG:--all}"
# Wine's own ucrtbase lacks functions that NumPy calls. Mono and Gecko are not needed.
# After a crash, the debugger would wait for ever.
export WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winedbg.exe='
export WINEPATH="Z:$here/base/Library/bin"
# Paths need their drive, since the working folder may be on another.
export PYTHONPATH="${PYTHONPATH:+Z:${PYTHONPATH//:/;Z:}}" NUMBA_CACHE_DIR="Z:$here/numba"
# A Windows kernel would take this process id for a handle.
unset JPY_PARENT_PID
# Python fails to start here if a standard stream is a file, so such streams go through pipes.
if [ -f /dev/stdin ]; then exec < <(cat); fi
if [ ! -f /dev/stdout ] && [ ! -f /dev/stderr ]; then exec wine "$here/base/python.exe" "$@"; fi
{ wine "$here/base/python.exe" "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
SH
chmod +x python
./python -c 'import numba'
