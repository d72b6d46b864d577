# shellcheck shell=sh
# Finds Java and starts casestream. Sourced by the launchers of a checkout and of a release.

fail() {
  printf 'casestream: %s\n' "$1" >&2
  exit 3
}

# Sets $java, and $java_id, which changes whenever that JDK does.
find_java() {
  need='Java 17 or newer is needed'
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "$need, but JAVA_HOME ($JAVA_HOME) has no bin/java"
  else
    java=$(command -v java) || fail "$need, but there is no java on the PATH; install a JDK or set JAVA_HOME"
  fi
  # Reading the JDK's release file is far quicker than asking the JVM.
  real_java=$(readlink -f "$java" 2>/dev/null) || real_java=$java
  release=${real_java%/bin/java}/release
  if [ -r "$release" ]; then
    java_id=$real_java$(cat "$release")
    version=${java_id#*JAVA_VERSION=\"}
  else
    java_id=$real_java$("$java" -version 2>&1)
    version=${java_id#* version \"}
  fi
  version=${version%%\"*}
  case ${version%%[!0-9]*} in
    '') fail "$need, but $java does not say its version" ;;
    ? | 1[0-6]) fail "$need, but $java is version $version" ;;
  esac
}

# Java decodes file names by the locale, and cannot open the ones that it cannot decode.
use_utf8() {
  [ "$(locale charmap 2>&1)" = UTF-8 ] && return
  for candidate in C.UTF-8 en_US.UTF-8; do
    if [ "$(LC_ALL=$candidate locale charmap 2>&1)" = UTF-8 ]; then
      export LC_ALL=$candidate
      return
    fi
  done
  export LC_ALL=C.UTF-8
}

# Usage: launch JAR [ARGUMENT...]
launch() {
  jar=$1
  shift
  options='-XX:+UseSerialGC -XX:-UsePerfData'
  [ -t 2 ] && [ "${TERM:-dumb}" != dumb ] && options="$options -Dcasestream.terminal=true"
  set -f
  # shellcheck disable=SC2086 # both are lists of words
  exec "$java" $options ${CASESTREAM_JAVA_OPTS:-} -jar "$jar" "$@"
}
