### What the reader of rows refuses, and what it notes.

## The text as a whole

input-not-text = this is not text in UTF-8, or in UTF-16 with a byte order mark; save the { $what } as UTF-8 text or CSV
input-no-numbers = there are no numbers; write [] for the empty row
input-open-comment = this comment is not closed; end it with */
input-too-long = the input is over the limit of { $limit } numbers; use a shorter one
input-second-row = there is more than one row, or an extra value beside the row; remove the extra part, or put `# ` before it to make it a comment
    .flags = `solve --cases` reads several rows
input-table = this is a table, not one row; give one line or one column, or put brackets around a row that runs over several lines
    .flags = `solve --cases` reads a row from each line

## Numbers

input-not-a-number = `{ $word }` is not a number
input-not-a-digit = `{ $word }` is not a digit; write numbers with 0 to 9
input-too-large = `{ $word }` is too large; numbers must be below 2^62
input-decimal = `{ $word }` has a decimal point; this game accepts only whole numbers
input-exponent = `{ $word }` has an exponent, which can hide digits; write the number in full
input-dot = is `{ $word }` { $value } or { $value }000? Write it without the dot
input-one-or-two = is `{ $word }` one number or two? Put a comma between two numbers

## Separators

input-joined = is this one number or two? Remove the character between the digits, or replace it with a comma
input-missing-number = a number is missing here; add one, or remove a separator
input-padded = is this { $left }{ $right } with a thousands separator, or the two numbers { $left } and { $value }? Remove thousands separators and leading zeros
input-thousands-or-numbers = is this { $single } with thousands separators, or the numbers { $others } and { $last }? Use one kind of separator, and none inside a number
input-decimal-or-numbers = is this { $single } with a decimal comma, or the numbers { $others } and { $last }? Use one kind of separator, and none inside a number

## Brackets and code

input-nested = these brackets are nested, so this looks like a tree, not a row
    .flags = for a tree of leaves, use --game leaves
input-inner-bracket = a bracket opens inside the row; for a negative number, use a minus sign
input-many-brackets = too many brackets; one pair is enough
input-not-opened = this bracket has no matching opening bracket
input-not-closed = this bracket is not closed
input-closing-only = only closing brackets may follow the row
input-follows = `{ $word }` follows the { $what }; remove it, or put `# ` before it to make it a comment
input-code = the code `{ $code }` may change what the numbers mean; write the row out
input-repeat = is this { $value } repeated { $times } times, or the numbers { $value } and { $times }? Write the row out with commas

## Titles and tables

input-title-or-number = is `{ $word }` a title, or the first number? Remove the line, or write only the number
input-open-quote = a quotation mark on this line is not closed; keep each cell on one line
input-total = is the line with `{ $word }` a sum, or part of the row? Remove the line, or rename it
input-skipped-line = line { $first } was ignored: { $words }
input-skipped-lines = lines { $first } to { $last } were ignored, starting with: { $words }
input-skipped-words = these words on line { $first } were ignored: { $words }
input-skipped-code = the code `{ $code }` was ignored, and the list in it was read
input-skipped-length = the array is declared with { $length } elements; only the { $count } that are written were read
input-column = the row was read from column { $column }, and the text beside it was ignored
input-empty-cell = the column has an empty cell between numbers; empty cells were ignored
input-empty-first = the column begins with an empty cell; empty cells were ignored

## Counts and cases

input-count = the { $count } was read as a count, as on online judges
input-maybe-count = the { $count } was read as part of the row, but could be a count
    .flags = --counted reads it as a count
input-wrong-count = the count is { $count }, but { $follow } numbers follow; correct the count or, if { $count } is part of the row, put brackets around the whole row
input-judge-file = this looks like a file of several test cases, not one row; give one case, without the number of cases or a final 0
    .flags = `solve --cases --counted` reads the whole file
input-row-or-count = is this { $count } a row of one number, or a count? Write such a row as [{ $count }], or remove the count
    .flags = --counted reads a count before each row
input-count-or-cases = is this { $count } the number of cases, or the count of the first case? Both are possible; put each case on one line, with its count first
input-bad-case = the counts do not match the numbers here; each case must start a line with its count, followed by that many numbers. The file may also begin with the number of cases, and end with 0
input-too-many-cases = the input is over the limit of { $limit } cases; split it
input-marked-only = only the lines that are marked as the input were read
