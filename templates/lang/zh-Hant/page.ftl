### The page’s controls.
