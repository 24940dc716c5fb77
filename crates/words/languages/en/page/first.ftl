### The page's first board. Every visitor waits for this file, so all else belongs in the others.

