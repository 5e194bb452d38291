"""Caches, which differ in what they hold and for how long.

`Shards` holds per-image values, `Frames` holds cropped images, and `stored` holds any other result.
All three are on disk and last between runs. `Memo` shares values between the threads of one run,
and `recalled` passes them from one job of a sweep to the next. Both are in memory.
"""
