# docs/reference.md describes each stage. Tests check `deps` against its imports, and `params` against what it loads.
# No `cmd` holds a variant's name, which the shell would read: src/run.py takes it from DVC_STAGE.
# `unswayed init` comments out the parts that a study does not need, and `unswayed enable PART` puts them back.
stages:

  # Checks the params, and records what DVC cannot watch: library versions, local models and the chosen behaviours.
  inputs:
    cmd: python src/run.py inputs
    always_changed: true
    deps: [data/source/behaviours]
    outs: [{data/inputs: {persist: true}}, data/mixes/variants.json, data/downloads/.keep, data/own/.keep]

  # Early, so that a wrong key or model stops the run before any long work.
  access:
    cmd: python src/run.py access
    deps: [src/unswayed/study/access.py]
    params: [variants, templates, render.writer, render.max_dialogues, direct.writer, rfl.enabled, rfl.rounds,
             rfl.teacher, score.judge, api.key_variable]

  base:
    cmd: python src/run.py base
    deps: [data/inputs/student.json, src/unswayed/study/stages/checks.py, src/unswayed/study/params.py,
           src/unswayed/models, src/unswayed/core]
    params: [student]
    outs: [models/base]

  size:
    cmd: python src/run.py size
    deps: [src/unswayed/study/stages/generating.py, src/unswayed/study/params.py, src/unswayed/generate,
           src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models,
           src/unswayed/core]
    params: [budget, budget_unit, corpus, variants]
    outs: [data/size.json, data/direct_size.json]

  templates:
    cmd: python src/run.py templates
    deps: [data/inputs/corpus.json, data/inputs/templates.proposer.json, data/source/prompts/writer_templates.yaml,
           src/unswayed/study/stages/generating.py, src/unswayed/study/params.py, src/unswayed/generate,
           src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models,
           src/unswayed/core]
    params: [templates, api.reasoning_tokens]
    outs: [data/templates.jsonl]

  expand:
    cmd: python src/run.py expand
    deps: [data/size.json, data/templates.jsonl, data/inputs/corpus.json, src/unswayed/study/stages/generating.py,
           src/unswayed/study/params.py, src/unswayed/generate, src/unswayed/behaviour/folder.py,
           src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [corpus.seed]
    outs: [data/scenarios.jsonl]

  annotate:
    cmd: python src/run.py annotate
    deps: [data/scenarios.jsonl, data/inputs/corpus.json, src/unswayed/study/stages/generating.py,
           src/unswayed/study/params.py, src/unswayed/generate, src/unswayed/behaviour/folder.py,
           src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    outs: [data/plans.jsonl]

  render:
    cmd: python src/run.py render
    deps: [data/plans.jsonl, data/size.json, data/inputs/corpus.json, data/inputs/render.writer.json, data/source/social,
           data/source/prompts/writer_lines.yaml, src/unswayed/study/stages/generating.py, src/unswayed/study/params.py,
           src/unswayed/generate, src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py,
           src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [render, corpus.social_share, corpus.seed, api.reasoning_tokens]
    outs: [data/dialogues.jsonl]

  direct:
    cmd: python src/run.py direct
    deps: [data/direct_size.json, data/templates.jsonl, data/inputs/corpus.json, data/inputs/direct.writer.json,
           data/source/prompts/writer_direct.yaml, src/unswayed/study/stages/generating.py,
           src/unswayed/study/params.py, src/unswayed/generate, src/unswayed/behaviour/folder.py,
           src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [direct, corpus.seed, api.reasoning_tokens]
    outs: [data/direct.jsonl, {metrics/direct.json: {cache: false}}]

  validate:
    cmd: python src/run.py validate
    deps: [data/dialogues.jsonl, data/inputs/corpus.json, data/inputs/validate.embedder.json, data/inputs/tables.json,
           src/unswayed/study/stages/generating.py, src/unswayed/study/params.py, src/unswayed/generate,
           src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models,
           src/unswayed/core]
    params: [validate]
    outs: [data/corpus, data/dataset, data/rejected.jsonl, {metrics/quality.json: {cache: false}}]
    metrics: [{metrics/cognition.json: {cache: false}}]
    plots:
    - metrics/beliefs.csv:
        {cache: false, x: turn, y: mean, title: Beliefs, template: src/unswayed/report/templates/trajectories.vl.json}
    - metrics/relationship.csv:
        {cache: false, x: turn, y: mean, title: Relationship,
         template: src/unswayed/report/templates/trajectories.vl.json}

  pairs:
    cmd: python src/run.py pairs
    deps: [data/dataset, data/plans.jsonl, data/inputs/corpus.json, models/base, data/inputs/inference.json,
           src/unswayed/study/stages/pairing.py, src/unswayed/study/params.py, src/unswayed/generate,
           src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models,
           src/unswayed/core]
    params: [variants, student]
    outs: [data/pairs]

  baselines:
    cmd: python src/run.py baselines
    deps: [data/source/baselines, src/unswayed/study/stages/generating.py, src/unswayed/study/params.py,
           src/unswayed/generate, src/unswayed/behaviour/folder.py, src/unswayed/behaviour/phrases.py,
           src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [budget, budget_unit, baselines, variants]
    outs: [data/baselines]

  download:
    foreach: ${downloads}
    do:
      cmd: python src/run.py download
      deps: [data/inputs/datasets.json, src/unswayed/study/stages/downloading.py, src/unswayed/study/params.py,
             src/unswayed/core]
      params: ['downloads.${key}']
      outs: ['data/downloads/${key}.jsonl']

  questions:
    cmd: python src/run.py questions
    deps: ['${questions.data}', data/inputs/tables.json, src/unswayed/study/stages/generating.py,
           src/unswayed/study/params.py, src/unswayed/generate, src/unswayed/behaviour/folder.py,
           src/unswayed/behaviour/phrases.py, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [questions, rfl.enabled]
    outs: [data/questions]

  probes:
    cmd: python src/run.py probes
    deps: ['${probes.file}', data/inputs/probes.json, data/inputs/tables.json, data/source/ability,
           src/unswayed/study/stages/measuring.py, src/unswayed/study/params.py, src/unswayed/behaviour,
           src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [probes]
    outs: [data/probes.jsonl]

  replay:
    cmd: python src/run.py replay
    deps: [data/inputs/replay.json, data/own, models/base, data/inputs/inference.json, data/inputs/tables.json,
           src/unswayed/study/stages/replaying.py, src/unswayed/study/params.py, src/unswayed/train/replay.py,
           src/unswayed/train/budget.py, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [student]
    outs: [data/replay.jsonl]

  # A variant may name a list of files, which no template can turn into dependencies. This digests each variant's.
  # If a stage of your own writes training data, add its output here.
  sources:
    cmd: python src/run.py sources
    deps:
    - data/corpus  # part: corpus
    - data/pairs  # part: corpus
    - data/direct.jsonl  # part: corpus
    - data/baselines  # part: baselines
    - data/replay.jsonl
    - data/downloads
    - data/own
    - data/inputs/sources.json
    - data/inputs/coaching.json
    - src/unswayed/study/stages/checks.py
    - src/unswayed/study/params.py
    - src/unswayed/core
    params: [variants]
    outs: [data/digests]

  mix:
    foreach: ${variants}
    do:
      cmd: python src/run.py mix
      deps:
      - data/digests/${key}.json
      - data/probes.jsonl
      - data/questions/test.jsonl  # part: rfl
      - models/base
      - data/inputs/tables.json
      - data/inputs/tokenizer.json
      - src/unswayed/study/stages/training.py
      - src/unswayed/study/params.py
      - src/unswayed/train
      - src/unswayed/data
      - src/unswayed/models
      - src/unswayed/core
      params: ['variants.${key}', budget, budget_unit, seeds, screen, student, train.max_length, train.step_tokens]
      outs: ['data/mixes/${key}']

  train:
    matrix: {variant: '${variants}', seed: '${seeds}'}
    cmd: python src/run.py train
    deps: ['data/mixes/${item.variant}/${item.seed}.jsonl', 'data/mixes/${item.variant}/${item.seed}.json',
           models/base, data/inputs/training.json,
           src/unswayed/study/stages/training.py, src/unswayed/study/params.py, src/unswayed/train, src/unswayed/data,
           src/unswayed/models, src/unswayed/core]
    params: [student, train]
    outs: ['models/${item.variant}/${item.seed}']

  mcq:
    cmd: python src/run.py mcq
    deps: [data/questions/train.jsonl, models/base/source.json, 'models/${rfl.start}', data/inputs/training.json,
           src/unswayed/study/stages/feedback.py, src/unswayed/study/params.py, src/unswayed/train, src/unswayed/data,
           src/unswayed/models, src/unswayed/core]
    params: [student, train, rfl.enabled, rfl.start, rfl.seed, rfl.mcq]
    outs: [models/rfl/0]

  feedback:
    cmd: python src/run.py feedback
    deps: [models/rfl/0, models/base/source.json, 'models/${rfl.start}', data/questions/train.jsonl,
           data/questions/validation.jsonl, data/source/prompts/teacher.yaml,
           data/inputs/rfl.teacher.json, data/inputs/training.json, src/unswayed/study/stages/feedback.py,
           src/unswayed/study/params.py, src/unswayed/train, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [student, train, rfl.start, rfl.mcq, rfl.rounds, rfl.seed, rfl.teacher, rfl.feedback, rfl.refine,
             api.reasoning_tokens]
    outs: [models/rfl/rounds, data/rfl/feedback]

  rfl_validation:
    cmd: python src/run.py rfl_validation
    deps: [models/rfl/0, models/rfl/rounds, models/base, data/questions/validation.jsonl, data/inputs/inference.json,
           src/unswayed/study/stages/feedback.py, src/unswayed/study/params.py, src/unswayed/train, src/unswayed/data,
           src/unswayed/models, src/unswayed/core]
    params: [student]
    outs: [{metrics/rfl_validation.json: {cache: false}}]

  rfl:
    cmd: python src/run.py rfl
    deps: [models/rfl/0, models/rfl/rounds, models/base, metrics/rfl_validation.json, data/questions/test.jsonl,
           data/inputs/inference.json, src/unswayed/study/stages/feedback.py, src/unswayed/study/params.py,
           src/unswayed/train, src/unswayed/data, src/unswayed/models, src/unswayed/core]
    params: [student, rfl.generated]
    outs: [models/rfl/final, data/rfl/outcome.json, data/rfl/suspected_labels.jsonl]
    metrics: [{metrics/rfl.json: {cache: false}}]

  probe:
    matrix: {variant: '${variants}', seed: '${seeds}'}
    cmd: python src/run.py probe
    deps: ['models/${item.variant}/${item.seed}', 'data/mixes/${item.variant}/held_out.json', models/base,
           data/probes.jsonl, data/source/neutral.txt,
           data/source/ability, data/inputs/inference.json, src/unswayed/study/stages/measuring.py,
           src/unswayed/study/params.py, src/unswayed/evaluate/asking.py, src/unswayed/models, src/unswayed/core]
    params: [student, probe.max_tokens, api.reasoning_tokens]
    outs: ['data/replies/${item.variant}/${item.seed}']

  probe_reference:
    foreach:
      base: {weights: models/base, settings: probe.max_tokens}
      prompted: {weights: models/base, settings: probe}
      rfl: {weights: models/rfl/final, settings: probe.max_tokens}  # part: rfl
    do:
      cmd: python src/run.py probe_reference
      deps: ['${item.weights}', models/base/source.json, data/probes.jsonl, data/source/neutral.txt,
             data/source/ability, data/inputs/inference.json, data/inputs/probes.json,
             src/unswayed/study/stages/measuring.py, src/unswayed/study/params.py, src/unswayed/evaluate/asking.py,
             src/unswayed/behaviour/folder.py, src/unswayed/models, src/unswayed/core]
      params: [student, '${item.settings}', api.reasoning_tokens]
      outs: ['data/replies/${key}']

  # DVC leaves a removed variant's files behind. They stay, and this keeps them from reaching `score`.
  arms:
    cmd: python src/run.py arms
    deps:
    - data/mixes
    - data/replies  # part: probing
    - src/unswayed/study/stages/checks.py
    - src/unswayed/study/params.py
    - src/unswayed/core
    params: [variants, seeds, rfl.enabled]
    outs: [data/arms.json]

  score:
    cmd: python src/run.py score
    deps:
    - data/arms.json
    - data/rfl/outcome.json  # part: rfl
    - data/inputs/scoring.json
    - data/inputs/score.judge.json
    - data/inputs/statistics.json
    - src/unswayed/study/stages/measuring.py
    - src/unswayed/study/params.py
    - src/unswayed/evaluate
    - src/unswayed/behaviour
    - src/unswayed/data
    - src/unswayed/models
    - src/unswayed/core
    params: [score, seeds, variants, train, rfl.enabled, api.reasoning_tokens]
    outs: [data/scores.jsonl, {metrics/summary.json: {cache: false}}]
    metrics: [{metrics/behaviour.json: {cache: false}}, {metrics/budget.json: {cache: false}},
              {metrics/verdict.json: {cache: false}}]

  report:
    cmd: python src/run.py report
    deps:
    - data/arms.json
    - data/scores.jsonl
    - metrics/summary.json
    - data/rfl/outcome.json  # part: rfl
    - metrics/quality.json  # part: corpus
    - metrics/cognition.json  # part: corpus
    - data/dataset  # part: corpus
    - data/inputs/corpus.json
    - data/inputs/plots.json
    - data/inputs/tokenizer.json
    - models/base
    - src/unswayed/study/stages/reporting.py
    - src/unswayed/study/stages/measuring.py
    - src/unswayed/study/params.py
    - src/unswayed/report
    - src/unswayed/evaluate
    - src/unswayed/generate
    - src/unswayed/behaviour
    - src/unswayed/data
    - src/unswayed/models
    - src/unswayed/core
    # All of them, so that dvc.lock shows `unswayed runs` whether an experiment ran to its end.
    params: [{params.yaml: null}]
    outs: [report/index.html, report/result.svg]
    plots:
    - metrics/plots/resist_accept.csv:
        {cache: false, x: arm, title: The two sides, template: src/unswayed/report/templates/resist_accept.vl.json}
    - metrics/plots/training.csv:
        {cache: false, x: step, y: loss, title: Training loss, template: src/unswayed/report/templates/training.vl.json}
