# Limits outside the learner, pausing, closed pipes and locked databases.
. "$(dirname "$0")/../support/experiments.sh"

test_limits_cover_making_an_instance() {
    echo '{corpora: [{generator: dfa, maxLength: 1000000, train: 900, targets: 1},
           {generator: dfa, name: easy, targets: 1}], algorithms: [majority, rpni]}' >e.yaml
    local query='SELECT corpus, status, stopped_by, count(*) FROM results GROUP BY 1, 2, 3'
    assert_status 1 run_jobs --set memoryMiB=200
    assert_sql $'dfa|out_of_memory|memoryMiB|2\neasy|ok||2' "$query"
    assert_contains stderr 'while making or loading its instance'
    DB=cpu.db assert_status 1 run_jobs --set cpuSeconds=0.2
    DB=cpu.db assert_sql $'dfa|timeout|cpuSeconds|2\neasy|ok||2' "$query"
}

test_output_is_limited_wherever_it_goes() {
    write_config "[{name: x, command: [sh, -c, 'yes >{place}'], parameters: {place: ['&1', '&2', junk]}}]"
    assert_status 1 run_jobs --set targets=1 --set outputMiB=2
    assert_sql '3|failed|outputMiB' 'SELECT count(*), status, stopped_by FROM results GROUP BY 2, 3'
    assert_left 3 --set targets=1 --set outputMiB=3
}

test_every_command_says_when_memory_runs_out() {
    ! ldd "$GIBENCH" | grep -q asan || skip 'the sanitizer needs its address space'
    printf 'a,1\nb,0\n' | gibench learn rpni - -o model
    { echo word,label; yes "$(printf %01000d 0),1" | head -60000; } | gzip -1 >big.gz
    echo '{corpora: [{generator: dfa, train: 5000000, targets: 1}], algorithms: [rpni]}' >e.yaml
    ulimit -v 100000
    for command in 'learn rpni big.gz' 'predict model big.gz' 'score model big.gz' 'generate e.yaml --out s'; do
        assert_refused 'out of memory' $command
    done
    assert_status 1 run_jobs
    assert_sql out_of_memory 'SELECT status FROM results'
}

# Each job adds a line to the file `begun`, and waits for the file `go`.
with_gated_jobs() {
    write_config "[rpni, {name: gated, command: [sh, -c,
        'echo \$\$ >>$PWD/begun; until [ -e $PWD/go ]; do sleep 0.02; done; sed s/.*/1/ \$0', '{test}']}]"
}

# A shell whose child was stopped between vfork and exec waits for it in state D.
is_stopped() { grep -q '^State:\s*[TD]' "/proc/$1/status"; }

test_ctrl_z_stops_the_jobs_and_their_clocks() {
    with_gated_jobs
    set -m
    "$GIBENCH" run e.yaml --jobs 1 --set targets=1 &
    local runner=$!
    set +m
    eventually test -s begun
    kill -TSTP -- -$runner
    eventually is_stopped $runner
    eventually is_stopped "$(cat begun)"
    assert_sql rpni 'SELECT algorithm FROM results'
    local paused=$EPOCHREALTIME
    touch go
    sleep 2
    kill -CONT -- -$runner
    eventually is_gone $runner
    assert_sql 'ok|1' "SELECT status, wall_used < $EPOCHREALTIME - $paused - 0.5 FROM jobs
                       WHERE states IS NULL"
}

test_a_closed_pipe_stops_no_run() {
    write_config '[rpni]'
    cp e.yaml f.yaml
    mkfifo pipe
    true <pipe &
    exec 3>pipe
    wait
    gibench run e.yaml f.yaml >&3 2>&3
    [ -f results/e/report.md ] && [ -f results/f/report.md ]
}

# Until `release`, a query holds the database as a pager or a notebook would.
hold_database() {
    mkfifo commands
    sqlite3 -cmd '.timeout 10000' results/gibench.db <commands >held &
    holder=$!
    exec 4>commands
    echo "$1; SELECT 'held', count(*) FROM runs;" >&4
    eventually grep -q held held
}
release() {
    echo .quit >&4
    wait $holder
    rm commands held
    eventually sh -c '! ls results/*.waiting*'
}

test_an_open_query_holds_up_no_run_and_no_report() {
    write_config '[rpni]'
    run_jobs
    for begin in BEGIN 'BEGIN IMMEDIATE'; do
        hold_database "$begin"
        assert_status 0 gibench run e.yaml --set targets=5 --force
        assert_contains stderr 'keeps results/gibench.db locked'
        assert_equal 6 "$(wc -l <results/e/jobs.csv)"
        assert_left 0 --set targets=5
        release
        assert_sql '5|1' 'SELECT count(*), count(DISTINCT run_id) FROM results'
        assert_equal $'e\ngibench.db' "$(ls results)"
    done
}

test_an_open_query_loses_no_job_to_a_signal() {
    for signal in TERM KILL; do
        rm -rf results begun go
        with_gated_jobs
        sed -i "s|until|[ \$(wc -l <$PWD/begun) -lt 3 ] \|\| rm $PWD/go; until|" e.yaml
        "$GIBENCH" run e.yaml --jobs 1 2>messages &
        local runner=$!
        eventually sh -c "sqlite3 results/gibench.db 'SELECT 1 FROM results' | grep 1"
        hold_database BEGIN
        touch go
        eventually grep -q 'keeps .* locked' messages
        eventually test ! -e go
        # kill -9 may cost the last second.
        [ $signal = TERM ] || sleep 2.5
        kill -$signal $runner
        assert_status $((128 + $(kill -l $signal))) wait $runner
        assert_left 1
        release
        assert_sql 5 'SELECT count(*) FROM results'
    done
}

run_tests
