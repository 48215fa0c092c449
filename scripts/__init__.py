"""Benchmarks, trials and pictures. Run each as `python -m scripts.NAME`."""
