# Where a protocol fits nothing, a default stage that learns gives way to these.
metric: none
similarity: cosine
