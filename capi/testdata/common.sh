# What capi/check and tools/wine-test share. They define `walkmap` to run the program.

# install_packages installs those of some Debian packages that are missing.
install_packages() {
	local states
	states=$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1) || true # it fails on a name that it does not know
	grep -qvx installed <<<"$states" || return 0
	local root=()
	[[ $EUID == 0 ]] || root=(sudo)
	"${root[@]}" apt-get update -qq
	"${root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# answer prints the lines that a jq filter makes of the answer to a command. That the answer is no is no failure.
answer() {
	local filter=$1
	shift
	{ walkmap "$@" --json </dev/null || [[ $? == 1 ]]; } |
		jq -r "def bit: if . then 1 else 0 end; ($filter) | flatten | map(tostring) | join(\" \")"
}

# tour_by_commands prints what the examples print for a map, but asks the command line.
tour_by_commands() {
	local map=$1 route='["route", (.status == "ok" | bit), .length], ["turn"] + .points[]'
	local unit=(--radius 4.5) errand=(--from -330,110 --to -300,40) move=(--from -330,60 --to -200,80)
	local tower=(--obstacle circle:-315,75,10)
	answer "$route" path "$map" --from -330,110 --to 10,200 "${unit[@]}"
	answer '["height", .height]' at "$map" -330,110
	answer '["nearest", .point]' nearest "$map" -215,45 "${unit[@]}"
	answer '["random"] + .points[]' random "$map" --count 3 --seed 7 "${unit[@]}"
	answer '["walk", .point]' walk "$map" "${move[@]}" "${unit[@]}"
	answer '["slide", .point], ["wall", (.hit | bit), .normal]' slide "$map" "${move[@]}" "${unit[@]}"
	answer '["move", (.allowed, .reason == "too-far" | bit), .length]' \
		move "$map" "${errand[@]}" --distance 30 "${unit[@]}"
	answer "$route" path "$map" "${errand[@]}" "${tower[@]}" "${unit[@]}"
	answer '["sight", (.clear | bit), .distance]' sight "$map" "${errand[@]}" "${tower[@]}" --eye 15
	printf '%s\n' x1,z1,x2,z2 -330,110,-300,40 -300,40,-330,110 >agents.csv
	answer 'select(.tick == 40) | ["agent"] + .positions[]' \
		crowd "$map" --batch agents.csv --speed 30 --ticks 40 "${unit[@]}"
	walkmap wall "$map" -330,110 --json </dev/null
}

# same_answers compares two files of lines, in which numbers count to six decimals.
same_answers() {
	local round='{ sub(/\r$/, ""); for (i = 2; i <= NF; i++) $i = sprintf("%.6f", $i); print }'
	diff <(LC_ALL=C awk "$round" "$2") <(LC_ALL=C awk "$round" "$3") || { echo "$1: the answers differ"; exit 1; }
	echo "ok: $1: $(wc -l <"$2") lines are equal"
}
