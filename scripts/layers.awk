# awk -f scripts/layers.awk docs/architecture.md SOURCE...: holds the sources to the table under
# "Folders" in that page, and to its rules about naming games. Paths are from the project's root.

function complain(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

# The folder of the table that holds the path, or "".
function folder_of(path,    folder) {
    for (folder in rank)
        if (index(path, folder "/") == 1)
            return folder
    return ""
}

# The game whose folder, in src/games or in agents, holds the path, or "".
function game_of(path,    steps) {
    sub(/^src\/games\//, "agents/", path)
    return split(path, steps, "/") > 2 && steps[1] == "agents" ? steps[2] : ""
}

function may_name(game) {
    return game == game_of(FILENAME) ||
           FILENAME ~ /^(src\/kernels\/.*|src\/catalog\/built_in\.c|agents\/agents\.h)$/
}

function from_root(path) {
    return path ~ /^(agents|src)(\/|$)/ ? path : "src/" path
}

function read_row(    columns, names, count, i, folder, path) {
    split($0, columns, "|")
    folder = columns[2]
    gsub(/[` ]/, "", folder)
    count = split(columns[3], names, "`")
    for (i = 2; i < count; i += 2) {
        path = from_root(names[i])
        if (!(path in rank) && folder_of(path) == "")
            complain(folder " may include only folders above it, and " names[i] " is not one")
        allowed[folder, path] = 1
    }
    rank[folder] = FNR
}

function check_include(name,    path, own, other) {
    path = name ~ /^evenhand\// ? "src/include/" name : from_root(name)
    own = folder_of(FILENAME)
    other = folder_of(path)
    if (name ~ /(^|\/)\.\.?\//)
        complain("write \"" name "\" from src or from the root, without dots")
    else if (other != "" && other != own && other !~ /^src\/(include\/evenhand|core|platform)$/ &&
             !((own, other) in allowed) && !((own, path) in allowed))
        complain(own " may not include " name "; see \"Folders\" in " ARGV[1])
    else if (FILENAME ~ /^src\/(studies|tools)\/.*\/(report|result)[^\/]*$/ && other != "" &&
             path !~ /^src\/(core|stats|formats|page|result|report)\/|\/(report|result)\.h$/)
        complain("a result or a report may not include " name "; see \"Studies\" in " ARGV[1])
    else if (game_of(path) != "" && !may_name(game_of(path)))
        complain("this file may not know the game " game_of(path) "; see \"Folders\" in " ARGV[1])
}

# Comments and sentences may speak of a game; an identifier or a bare name may not.
function check_names(    game, code) {
    code = tolower($0)
    sub(/^ *\/?\*[ \/].*|\/\*.*/, "", code)
    for (game in games)
        gsub("\"" game "\"", game, code)
    gsub(/"([^"\\]|\\.)*"/, "", code)
    for (game in games)
        if (!may_name(game) && code ~ "(^|[^a-z0-9])" game "([^a-z0-9]|$)")
            complain("this file may not name the game " game "; see \"Folders\" in " ARGV[1])
}

BEGIN {
    for (i = 2; i < ARGC; i++)
        if (game_of(ARGV[i]) != "")
            games[game_of(ARGV[i])] = 1
}

FILENAME == ARGV[1] {
    if (/^## /)
        in_table = $0 == "## Folders"
    else if (in_table && /^\| `/)
        read_row()
    next
}

FNR == 1 && folder_of(FILENAME) == "" {
    complain("its folder has no row under \"Folders\" in " ARGV[1])
}

# What a browser lacks is asked of the system only in src/platform, and in src/mpi, which no browser runs.
FILENAME !~ /^src\/(platform|mpi)\// &&
/^ *# *include *<(signal|dlfcn|sys\/(mman|wait|file))\.h>|(^|[^A-Za-z0-9_])(clock_gettime|fork|pthread_create)\(/ {
    complain("only src/platform may ask this of the system")
}

/^ *# *include *["<]/ {
    split($0, pieces, /["<>]/)
    check_include(pieces[2])
    next
}

{ check_names() }

END { exit failed }
