### Errors and notices. The command line adds a message’s `.flags` after a semicolon.

as-worded = { $message }
