# What the templates in experiments/ can say. The input maps each experiment's name to its result.

def only(found; $what): [found | values] | if length == 1 then .[0] else error("no \($what)") end;

# Finding things.
def cell($experiment; $name): only(.[$experiment].cells[]? | select(.name == $name); "cell \($name)");
def figure($name): only(.figures[$name]; "figure \($name)");
def at($experiment; $cell; $figure): cell($experiment; $cell) | figure($figure);
def at($experiment; $figure): at($experiment; "baseline"; $figure);
def change($experiment; $cell; $figure):
  only(.[$experiment].comparisons[]? | select(.cell == $cell and .figure == $figure);
       "comparison of \($figure) in \($cell)");
def card($experiment; $name): only(.[$experiment].cards[]? | select(.card == $name); "card \($name)");
def pair($experiment; $cards):
  only(.[$experiment].pairs[]? | select((.cards | sort) == ($cards | sort)); "pair \($cards)");
def flagged($experiment; $flag): [.[$experiment].cards[] | select(.flags | index($flag)) | .card];
def squares($experiment): .[$experiment].cells[0].maps[0].squares;

# Putting an estimate, or a test's difference, into words. The 95% interval shows where it reaches the last digit.
def fixed($places):
  (fabs * pow(10; $places) | round) as $whole
  | ($whole | tostring | ("0" * ($places + 1 - length) // "") + .) as $digits
  | (if . < 0 and $whole > 0 then "−" else "" end)
    + if $places == 0 then $digits else $digits[:-$places] + "." + $digits[-$places:] end;
def interval($scale; $places; $sign; $unit):
  (.difference // .) | (([.high - .mean, .mean - .low] | max) * $scale) as $arm
  | (.mean * $scale | fixed($places)) + $sign
    + (if $arm * pow(10; $places) >= 1.5 then " ± " + ($arm | fixed($places)) else "" end) + $unit;
def places($scale): if (.difference // .).mean * $scale | fabs < 9.95 then 1 else 0 end;
def share: interval(100; places(100); "%"; "");
def in_100: interval(100; places(100); ""; " in 100");
def bare_100: interval(100; places(100); ""; "");
def amount($unit): interval(1; places(1); ""; " " + $unit);
def amount: interval(1; places(1); ""; "");
def fall: (.difference // .) | {mean: -.mean, low: -.high, high: -.low};
def names: map("`\(.)`") | if length > 1 then (.[:-1] | join(", ")) + " and " + .[-1] else .[0] end;
def reading:
  if .name == "baseline" then "ours"
  else "\(.name | gsub("_"; " ")) (`\(.settings | to_entries | map("\(.key)=\(.value)") | join(","))`)" end;
def row: "| " + join(" | ") + " |";
def rows(each): [each | row] | join("\n");

# Claims, which hold only if the whole interval supports them.
def above($limit): (.difference // .).low | . != null and . > $limit;
def below($limit): (.difference // .).high | . != null and . < $limit;
def within($low; $high): above($low) and below($high);
def higher: .verdict == "higher";
def lower: .verdict == "lower";
def falling: length > 1 and ([range(1; length) as $i | .[$i - 1].low > .[$i].high] | all);
def centre_is_best:
  (length / 2 | floor) as $centre | .[$centre].low as $low
  | $low != null and all(del(.[$centre])[]; .n == 0 or .high < $low);
