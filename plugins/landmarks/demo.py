from ossbench import Dataset, Floats, IncompatibleError, Stateless


class DemoLandmarks(Stateless):
    """The points that the demo faces were drawn from."""

    def locate(self, dataset: Dataset) -> Floats:
        if dataset.landmarks is None:
            raise IncompatibleError(
                "This dataset has no points of its own. Use landmarks=dlib or landmarks=file."
            )
        return dataset.landmarks
