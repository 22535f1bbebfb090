# shellcheck shell=sh
# What the Unix launchers share. They set $options to the path of jvm.options, and $classpath.
: "${options:?}"
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "graphshift: there is no '$java'; install Java 17 or newer, or point JAVA_HOME to it" >&2
  exit 1
fi

jvm() {
  # shellcheck disable=SC2086 # JAVA_OPTS holds several options.
  exec "$java" "@$options" ${JAVA_OPTS:-} -cp "${classpath:?}" "$@"
}

# Writes an archive of the classes that small analyses load, which halves the start-up time. Commands work without it.
archive() (
  work=$(mktemp -d "$1.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  awk 'BEGIN { print "time,source,target"
    for (i = 0; i < 4000; i++) printf "2024-01-%02dT09:00:00Z,p%d,p%d\n", 1 + i % 20, rand() * 40, rand() * 40 }' >"$work/all.csv"
  head -n 200 "$work/all.csv" >"$work/part.csv"
  # The user's own settings would have these runs write reports and exports.
  for setting in $(env | sed -n 's/^\(GRAPHSHIFT_[A-Z0-9_]*\)=.*/\1/p'); do unset "$setting"; done
  JAVA_OPTS=
  (jvm "-XX:DumpLoadedClassList=$work/1.list" org.graphshift.cli.Main analyze "$work/all.csv" --format jsonl) &
  for format in json text; do
    (jvm "-XX:DumpLoadedClassList=$work/$format.list" org.graphshift.cli.Main \
      compare "$work/part.csv" "$work/part.csv" --format "$format")
  done
  wait
  awk '{ sub(/ id: .*/, "") } !seen[$0]++' "$work"/*.list >"$work/classes"
  (jvm -Xshare:dump "-XX:SharedClassListFile=$work/classes" "-XX:SharedArchiveFile=$work/archive")
  mv -f "$work/archive" "$1"
) </dev/null >/dev/null 2>&1

# Takes the archive, then the command's arguments.
launch() {
  shared=-Xshare:auto
  if [ -s "$1" ]; then shared=-XX:SharedArchiveFile=$1; fi
  shift
  terminal=false
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; fi
  jvm "$shared" "-Dgraphshift.terminal=$terminal" org.graphshift.cli.Main "$@"
}
