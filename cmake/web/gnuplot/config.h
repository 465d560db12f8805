/* Stands in for gnuplot's slow configure: the terminals to build, and what emscripten's C library
 * has. PIPES is left out, so that a script can start no program. */
#define SHORT_TERMLIST 1
#define DEFAULTTERM "svg"
#define NO_BITMAP_SUPPORT 1

#define _GNU_SOURCE 1
#define STDC_HEADERS 1
#define HAVE_STRINGIZE 1
#define HAVE_TIME_T_IN_TIME_H 1
#define HAVE_DECL_SIGNGAM 1
#define HAVE_OFF_T 1

#define HAVE_DIRENT_H 1
#define HAVE_ERRNO_H 1
#define HAVE_FLOAT_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_LOCALE_H 1
#define HAVE_MATH_H 1
#define HAVE_STDBOOL_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_TIME_H 1
#define HAVE_UNISTD_H 1

#define HAVE_ATEXIT 1
#define HAVE_ERF 1
#define HAVE_ERFC 1
#define HAVE_FSEEKO 1
#define HAVE_GETCWD 1
#define HAVE_LGAMMA 1
#define HAVE_MEMCPY 1
#define HAVE_MEMMOVE 1
#define HAVE_MEMSET 1
#define HAVE_SLEEP 1
#define HAVE_STPCPY 1
#define HAVE_STRCASECMP 1
#define HAVE_STRCHR 1
#define HAVE_STRCSPN 1
#define HAVE_STRDUP 1
#define HAVE_STRERROR 1
#define HAVE_STRNCASECMP 1
#define HAVE_STRNDUP 1
#define HAVE_STRNLEN 1
#define HAVE_STRRCHR 1
#define HAVE_STRSTR 1
#define HAVE_TGAMMA 1
#define HAVE_VFPRINTF 1
