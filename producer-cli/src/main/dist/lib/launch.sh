# shellcheck shell=sh
# Finds Java and starts casestream. The launchers of a checkout and of a release source it, after
# setting $lib to its folder.
: "${lib:?}"

fail() {
  printf 'casestream: %s\n' "$1" >&2
  exit 3
}

# Sets $java; $java_id, which changes whenever that JDK does; and $archive_option, which gives that
# JDK its archive. Adds to $options.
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
  archive_option=-XX:SharedArchiveFile
  case ${version%%[!0-9]*} in
    '') fail "$need, but $java does not say its version" ;;
    ? | 1[0-6]) fail "$need, but $java is version $version" ;;
    1? | 2[0-2]) ;;
    # Kafka unmaps its files in a way that these versions would warn of in every run.
    *) options="$options --sun-misc-unsafe-memory-access=allow" ;;
  esac
  # An AOT cache also holds the classes linked, and profiles of their methods.
  [ "${version%%[!0-9]*}" -lt 25 ] || archive_option=-XX:AOTCache
}

# Java decodes file names by the locale, and cannot open the ones that it cannot decode.
# If it changes LC_ALL, it sets $locale_option, from which judged programs get the user's value.
use_utf8() {
  locale_option=
  [ "$(locale charmap 2>&1)" = UTF-8 ] && return
  utf8_locale=C.UTF-8
  for candidate in C.UTF-8 en_US.UTF-8; do
    if [ "$(LC_ALL=$candidate locale charmap 2>&1)" = UTF-8 ]; then
      utf8_locale=$candidate
      break
    fi
  done
  [ "${LC_ALL:-}" = "$utf8_locale" ] && return
  locale_option=-Dcasestream.userLcAll=${LC_ALL:-}
  export LC_ALL="$utf8_locale"
}

# The user's options for the JVM. It reads all but the first from the environment itself.
user_options=${CASESTREAM_JAVA_OPTS:+ CASESTREAM_JAVA_OPTS=$CASESTREAM_JAVA_OPTS}
user_options=$user_options${JAVA_TOOL_OPTIONS:+ JAVA_TOOL_OPTIONS=$JAVA_TOOL_OPTIONS}
user_options=$user_options${JDK_JAVA_OPTIONS:+ JDK_JAVA_OPTIONS=$JDK_JAVA_OPTIONS}
user_options=$user_options${_JAVA_OPTIONS:+ _JAVA_OPTIONS=$_JAVA_OPTIONS}

# The serial collector starts fastest, and grows the heap only when it must. Left alone, the
# JVM prints its own messages on stdout, where they would end up among the answers.
options='-XX:+UseSerialGC -XX:MetaspaceSize=128m -XX:-UsePerfData -Xlog:disable'
options="$options -XX:+DisplayVMOutputToStderr -Dcasestream.precompile=true"
# Java's first heap grows with the machine's memory, and a long run would fill it with garbage.
case $user_options in
  *-Xm[nsx]* | *HeapSize*) ;;
  *) options="$options -Xms224m -XX:NewSize=144m" ;;
esac
# Where Linux grants huge pages only on request, asking saves most of a start's page faults.
if grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
  options="$options -XX:+UseTransparentHugePages"
fi

checksum() {
  printf '%s' "$1" | cksum | tr -c '0-9' _
}

# Sets $memory_limits to the limits that may leave the JVM too little memory, if there are any.
find_memory_limits() {
  memory_limits=
  for resource in v d; do
    # shellcheck disable=SC3045 # a shell that lacks the option fails here, and is taken to have no limit
    kib=$(ulimit "-$resource" 2>/dev/null) || continue
    [ "$kib" = unlimited ] || memory_limits="$memory_limits ulimit -$resource $kib"
  done
}

# Usage: name_archive JAR FOLDER. Sets $archive, the class-data archive for this jar and this JDK,
# and $started, an empty file that says that this JDK has started this jar.
name_archive() {
  family=$2/classes-$(checksum "$1$real_java")
  archive=$family$(checksum "$java_id$(LC_ALL=C ls -ln "$1" 2>&1)").jsa
  started=${archive%.jsa}.started
}

# Usage: is_current FILE JAR. Whether the file was made after the jar last changed.
is_current() {
  [ -f "$1" ] && [ -z "$(find "$2" -newer "$1" 2>&1)" ]
}

# Usage: require_start JAR. A JVM that cannot start exits with 1, which means a wrong output, and
# after exec nothing can change that. So this starts one that stops short of the main method.
require_start() {
  # A debugger's agent would wait for its connection, and hide the line that says so.
  case $user_options in *jdwp*) return ;; esac
  complaint=$(exec_java --dry-run -jar "$1" </dev/null 2>&1) && return
  [ -z "$complaint" ] || printf '%s\n' "$complaint" >&2
  settings=$user_options$memory_limits
  fail "Java cannot start $1${settings:+ with$settings}"
}

# Usage: check_start JAR. A trial start takes time, so it is made only for a jar or a JDK that is
# new, and under options or limits of the user's.
check_start() {
  if is_current "$started" "$1"; then
    [ -z "$user_options$memory_limits" ] || require_start "$1"
    return
  fi
  is_current "$archive" "$1" || rm -f "$archive" 2>/dev/null
  require_start "$1"
  { rm -f "$family"*.started "$family"*.failed && mkdir -p "${started%/*}" && touch "$started"; } 2>/dev/null
}

# Usage: train JAR OPTION. Runs some small commands in $trial, with an option that records them.
train() {
  # shellcheck disable=SC2086 # a list of words
  CASESTREAM_BOOTSTRAP_SERVER='' CASESTREAM_SCHEMA_REGISTRY='' \
    "$java" $options -XX:TieredStopAtLevel=1 "$2" "-Dcasestream.directives=$lib/compiler.json" \
    -cp "$1" casestream.cli.Training "$trial"
}

# Usage: write_archive JAR FILE
write_archive() {
  if [ "$archive_option" = -XX:AOTCache ]; then
    train "$1" "-XX:AOTCacheOutput=$2"
  else
    # An archive that is written at exit would lack picocli, whose class files are too old for it.
    train "$1" "-XX:DumpLoadedClassList=$trial/classes" &&
      "$java" -Xshare:dump "-XX:SharedClassListFile=$trial/classes" "-XX:SharedArchiveFile=$2" -cp "$1"
  fi
}

# Usage: make_archive JAR. Loading Kafka's classes from an archive halves the time of a start.
# If that fails, an empty file says not to try again with the same options, limits and jars.
make_archive() {
  failed=${archive%.jsa}$(checksum "$user_options$memory_limits$(LC_ALL=C ls -ln "${1%/*}")").failed
  [ -f "$failed" ] && return
  mkdir -p "${archive%/*}" 2>/dev/null && trial=$(mktemp -d "$family.XXXXXX" 2>/dev/null) || return 0
  echo 'casestream: preparing a faster start (once)' >&2
  trap 'rm -rf "$trial"; exit 130' INT TERM
  write_archive "$1" "$trial/new.jsa" </dev/null >/dev/null 2>&1 || rm -f "$trial/new.jsa"
  rm -f "$family"*.jsa
  mv -f "$trial/new.jsa" "$archive" 2>/dev/null || touch "$failed"
  rm -rf "$trial"
  trap - INT TERM
}

# Whether a command line starts Kafka's clients for a short while, and so gains from the archive.
wants_archive() {
  case " $* " in *' --help '* | *' -h '*) return 1 ;; esac
  case ${1:-} in
    run | test | stress | judge | produce | collect | runs | status | cancel | resume | replay | prune | report) ;;
    *) return 1 ;;
  esac
}

# Whether the inputs that some words name are small. The bound is where the JVM's two compilers tie
# on the densest input, the largest cubes.
are_small() {
  kib=0
  previous=
  for word; do
    case $previous/$word in
      --out/* | --data-dir/*) ;;
      "$previous"/- | "$previous"/--generate*) return 1 ;;
      *) [ -e "$word" ] && kib=$((kib + $(du -skH -- "$word" 2>/dev/null | cut -f 1) + 0)) ;;
    esac
    [ "$kib" -le 48 ] || return 1
    previous=$word
  done
  [ "$kib" -gt 0 ]
}

# Whether the JVM's optimising compiler would cost a command line more than it saves.
needs_no_optimiser() {
  case ${1:-} in
    test | runs | status | cancel | prune) ;;
    run) shift && are_small "$@" ;;
    # The work is in the programs, unless a spec has to write or check the inputs.
    stress)
      case " $* " in
        *' --spec'[=\ ]*) return 1 ;;
        *' --generator'[=\ ]* | *' --problem'[=\ ]*) ;;
        *) return 1 ;;
      esac
      ;;
    *) return 1 ;;
  esac
}

# Replaces this shell by the JVM, so that signals reach it.
exec_java() {
  # The JVM checks the archive against the JDK and the jars, and ignores one that does not match.
  case $user_options in
    # It refuses to start with two choices of an archive.
    *-Xshare* | *SharedArchiveFile* | *ArchiveClassesAtExit* | *-XX:AOT*) ;;
    *) [ -s "$archive" ] && set -- "$archive_option=$archive" "$@" ;;
  esac
  set -f
  # shellcheck disable=SC2086 # both are lists of words
  exec "$java" $options ${CASESTREAM_JAVA_OPTS:-} "$@"
}

# Usage: launch JAR ARCHIVE_FOLDER [ARGUMENT...]
launch() {
  jar=$1
  name_archive "$jar" "$2"
  shift 2
  find_memory_limits
  check_start "$jar"
  # A worker that was started beside serve waits only a few seconds for it.
  if [ ! -s "$archive" ] && [ "${1:-}" != serve ] && { [ -n "${just_built:-}" ] || wants_archive "$@"; }; then
    make_archive "$jar"
  fi
  needs_no_optimiser "$@" && options="$options -XX:TieredStopAtLevel=1"
  if [ "${TERM:-dumb}" != dumb ]; then
    [ -t 1 ] && options="$options -Dcasestream.stdoutIsTerminal=true"
    [ -t 2 ] && options="$options -Dcasestream.terminal=true"
  fi
  set -- ${locale_option:+"$locale_option"} "-Dcasestream.directives=$lib/compiler.json" -jar "$jar" "$@"
  # A JVM that reaches such a limit later would exit with 1 too. It can be killed, but not told a code.
  [ -n "$memory_limits" ] &&
    set -- "-XX:OnError=echo casestream: Java failed with$memory_limits >&2;kill -9 %p" "$@"
  exec_java "$@"
}
