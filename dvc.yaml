# docs/pipeline.md describes each stage. A test checks that `deps` holds every module that a stage imports.
stages:
