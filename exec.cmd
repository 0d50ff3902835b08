@rem The npm scripts say "exec" so that a POSIX shell hands its signals to the server. Windows has no such word.
@%*
