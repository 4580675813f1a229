# exit sets the status, END still runs, and standard error is compared too.
awk 'BEGIN { print "no ore" > "/dev/stderr"; exit 3 } END { print "done" }'
