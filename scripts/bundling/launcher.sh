#!/bin/sh
# With no argument, opens the workbench. It needs nothing on PATH but to follow a link or to show a failure.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${self%/*} ;; *) here=. ;; esac
here=$(CDPATH= cd -P "$here" && pwd) || exit
python=$here/@PYTHON@
unset PYTHONHOME PYTHONPATH

[ $# -gt 0 ] && exec "$python" -I -B -m vttbridge "$@"
# Not in a campaign, whichever folder it was started from.
cd / || exit
[ -t 2 ] && exec "$python" -I -B -m vttbridge open

workbench() {
  # What it writes holds no token, and is shown only if it fails.
  said=$("$python" -I -B -m vttbridge open 2>&1 >/dev/null) && return
  text="vttbridge could not start. Unpack the whole download again, on a disk that lets programs run.
vttbridge n'a pas pu démarrer. Décompressez de nouveau tout le téléchargement, sur un disque qui laisse les programmes s'exécuter.

$said"
  printf '%s\n' "$text" >&2
  if [ -x /usr/bin/osascript ]; then
    /usr/bin/osascript -e 'on run {said}' -e 'display alert "vttbridge" message said' -e 'end run' "$text"
  else
    page=${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}/vttbridge-failed-$$.txt
    (set -C && printf '%s\n' "$text" >"$page") && PATH=$PATH:/usr/bin xdg-open "$page"
  fi
  return 1
}

# macOS does not start an application that is still running, and a second double click must bring the page back.
case $here in */Contents/MacOS) workbench & ;; *) workbench ;; esac
