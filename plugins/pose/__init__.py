"""Pose estimators: from images to pose bins."""
