from ossbench import Dataset, Floats, IncompatibleError, Stateless


class DemoLandmarks(Stateless):
    """Use the landmarks that come with the dataset, as the synthetic demo faces have them."""

    def locate(self, dataset: Dataset) -> Floats:
        """Return the dataset's (images, points, 2) landmarks."""
        if dataset.landmarks is None:
            raise IncompatibleError(
                "This dataset has no points of its own. Use landmarks=dlib or landmarks=file."
            )
        return dataset.landmarks
