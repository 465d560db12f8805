# Turns a template into a jq program, since jq cannot run text. In a template, {{FILTER}} is replaced
# by the filter's text, and a line {{? FILTER}} is a claim: it must give true, and only true.

def place($file; $line): "\($file):\($line): " | tojson;

def figure($place):
  "(try ([\(.)] | if length == 1 and .[0] != null then .[0] | tostring else error(\"no figure\") end)"
  + " catch {fault: (\($place) + .)})";

def claim($place):
  "(try (if [\(.)] | unique == [true] then empty else error(\("no longer holds:" + . | tojson)) end)"
  + " catch {fault: (\($place) + .)})";

def pieces($place):
  if startswith("{{?") then .[3:-2] | claim($place)
  else
    split("{{")
    | (.[0] // "" | tojson), (.[1:][] | split("}}") | (.[0] | figure($place)), (.[1] | tojson)),
      ("\n" | tojson)
  end;

def program($file):
  [rtrimstr("\n") | split("\n") | to_entries[] | place($file; .key + 1) as $at | .value | pieces($at)]
  | "include \"figures\"; [" + join(",\n") + "]";
