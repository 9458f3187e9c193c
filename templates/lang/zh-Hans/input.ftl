### What the reader of rows refuses, and what it notes.
