"""`engine=dask`: the work goes to the workers in a file, and Dask hands out its items."""
