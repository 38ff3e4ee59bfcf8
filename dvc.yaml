vars:
  # Each round of reasoning feedback, and the round before it. `rfl.rounds` switches them on.
  - ladder: {'1': 0, '2': 1, '3': 2, '4': 3}

# docs/pipeline.md describes each stage. A test checks that `deps` holds every module that a stage imports.
stages:

  # First, and with no output: nothing else depends on it.
  access:
    cmd: python src/run.py access
    deps: [src/unswayed/dialogue/params.py, src/unswayed/dialogue/sizing.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/llm, src/unswayed/model, src/unswayed/params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/training.py,
           src/unswayed/stages/access.py, src/unswayed/study/access.py, src/unswayed/workspace.py]
    params: [variants, templates, render.writer, render.max_dialogues, direct.writer, rfl.enabled, rfl.rounds,
             rfl.teacher, score.judge]

  base:
    cmd: python src/run.py base models/base
    deps: [src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/model/chat.py, src/unswayed/model/params.py,
           src/unswayed/model/source.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/conversation.py, src/unswayed/records/training.py, src/unswayed/stages/base.py,
           src/unswayed/workspace.py]
    params: [student]
    outs: [models/base]

  size:
    cmd: python src/run.py size data/size.json data/direct_size.json
    deps: [src/unswayed/dialogue/params.py, src/unswayed/dialogue/sizing.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/llm/params.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/size.py, src/unswayed/stages/size.py]
    params: [budget, budget_unit, corpus.size, corpus.tokens_per_dialogue, variants]
    outs: [data/size.json, data/direct_size.json]

  templates:
    cmd: python src/run.py templates data/source data/templates.jsonl
    deps: [data/source/templates, data/source/situations, data/source/prompts/writer_templates.yaml,
           src/unswayed/dialogue/params.py, src/unswayed/dialogue/proposals.py, src/unswayed/dialogue/situations.py,
           src/unswayed/dialogue/sources.py, src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/llm,
           src/unswayed/model, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/conversation.py, src/unswayed/records/dialogue.py, src/unswayed/records/template.py,
           src/unswayed/records/training.py, src/unswayed/stages/templates.py, src/unswayed/workspace.py]
    params: [templates, api.reasoning_tokens]
    outs: [data/templates.jsonl]

  expand:
    cmd: python src/run.py expand data/size.json data/templates.jsonl data/source data/scenarios.jsonl
    deps: [data/size.json, data/templates.jsonl, data/source/situations, data/source/topics, data/source/personas.yaml,
           src/unswayed/cognition/psyche.py, src/unswayed/dialogue/scenarios.py, src/unswayed/dialogue/situations.py,
           src/unswayed/dialogue/sources.py, src/unswayed/dialogue/topics.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/dialogue.py, src/unswayed/records/scenario.py, src/unswayed/records/size.py,
           src/unswayed/records/template.py, src/unswayed/stages/expand.py]
    params: [corpus.seed]
    outs: [data/scenarios.jsonl]

  annotate:
    cmd: python src/run.py annotate data/scenarios.jsonl data/source data/plans.jsonl
    deps: [data/scenarios.jsonl, data/source/situations, src/unswayed/cognition/acts.py,
           src/unswayed/cognition/beliefs.py, src/unswayed/cognition/decision.py, src/unswayed/cognition/psyche.py,
           src/unswayed/cognition/relationship.py, src/unswayed/cognition/training.py,
           src/unswayed/dialogue/situations.py, src/unswayed/dialogue/sources.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/records/base.py, src/unswayed/records/dialogue.py,
           src/unswayed/records/plan.py, src/unswayed/records/scenario.py, src/unswayed/records/template.py,
           src/unswayed/stages/annotate.py]
    outs: [data/plans.jsonl]

  render:
    cmd: python src/run.py render data/plans.jsonl data/source data/dialogues.jsonl
    deps: [data/plans.jsonl, data/source/wording, data/source/social, data/source/prompts/writer_lines.yaml,
           src/unswayed/cognition, src/unswayed/dialogue/drafting.py, src/unswayed/dialogue/gate.py,
           src/unswayed/dialogue/params.py, src/unswayed/dialogue/rendering.py, src/unswayed/dialogue/rewording.py,
           src/unswayed/dialogue/sizing.py, src/unswayed/dialogue/social.py, src/unswayed/dialogue/social_bank.py,
           src/unswayed/dialogue/social_draft.py, src/unswayed/dialogue/social_scenario.py,
           src/unswayed/dialogue/sources.py, src/unswayed/dialogue/wording.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/llm, src/unswayed/model, src/unswayed/params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/dialogue.py,
           src/unswayed/records/plan.py, src/unswayed/records/scenario.py, src/unswayed/records/social.py,
           src/unswayed/records/template.py, src/unswayed/records/training.py, src/unswayed/stages/render.py,
           src/unswayed/workspace.py]
    params: [render, corpus.social_share, api.reasoning_tokens]
    outs: [data/dialogues.jsonl]

  direct:
    cmd: python src/run.py direct data/direct_size.json data/templates.jsonl data/source data/direct.jsonl metrics/direct.json
    deps: [data/direct_size.json, data/templates.jsonl, data/source/situations, data/source/topics,
           data/source/personas.yaml, data/source/prompts/writer_direct.yaml, src/unswayed/cognition/psyche.py,
           src/unswayed/dialogue/direct.py, src/unswayed/dialogue/params.py, src/unswayed/dialogue/scenarios.py,
           src/unswayed/dialogue/situations.py, src/unswayed/dialogue/sources.py, src/unswayed/dialogue/topics.py,
           src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/llm, src/unswayed/model, src/unswayed/params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/dialogue.py,
           src/unswayed/records/scenario.py, src/unswayed/records/size.py, src/unswayed/records/template.py,
           src/unswayed/records/training.py, src/unswayed/stages/direct.py, src/unswayed/workspace.py]
    params: [direct, corpus.seed, api.reasoning_tokens]
    outs: [data/direct.jsonl, {metrics/direct.json: {cache: false}}]

  validate:
    cmd: python src/run.py validate data/dialogues.jsonl data/corpus data/dataset data/rejected.jsonl metrics
    deps: [data/dialogues.jsonl, src/unswayed/checks/duplicates.py, src/unswayed/checks/export.py,
           src/unswayed/checks/metrics.py, src/unswayed/checks/params.py, src/unswayed/checks/review.py,
           src/unswayed/checks/stability.py, src/unswayed/checks/state.py, src/unswayed/checks/suite.py,
           src/unswayed/checks/summary.py, src/unswayed/checks/text.py, src/unswayed/checks/turns.py,
           src/unswayed/entry.py, src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/model/params.py,
           src/unswayed/model/source.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/conversation.py, src/unswayed/records/dialogue.py, src/unswayed/records/quality.py,
           src/unswayed/stages/validate.py, src/unswayed/workspace.py]
    params: [validate]
    outs:
      - data/corpus/reflective.jsonl
      - data/corpus/resist_only.jsonl
      - data/corpus/plain.jsonl
      - data/corpus/neutral.jsonl
      - data/dataset
      - data/rejected.jsonl
      - metrics/quality.json: {cache: false}
    metrics: [{metrics/cognition.json: {cache: false}}]
    plots:
      - metrics/beliefs.csv:
          {cache: false, x: turn, y: mean, title: Beliefs, template: src/unswayed/checks/trajectories.vl.json}
      - metrics/relationship.csv:
          {cache: false, x: turn, y: mean, title: Relationship, template: src/unswayed/checks/trajectories.vl.json}

  baselines:
    cmd: python src/run.py baselines data/source/baselines data/baselines
    deps: [data/source/baselines, src/unswayed/baselines, src/unswayed/errors.py, src/unswayed/jsonl.py,
           src/unswayed/params.py, src/unswayed/records/base.py, src/unswayed/records/conversation.py,
           src/unswayed/records/training.py, src/unswayed/stages/baselines.py]
    params: [budget, budget_unit, baselines, variants]
    outs: [data/baselines/reflection.jsonl, data/baselines/identity.jsonl]

  download:
    foreach: ${downloads}
    do:
      cmd: python src/run.py download ${key} data/downloads/${key}.jsonl
      deps: [src/unswayed/errors.py, src/unswayed/formats/params.py, src/unswayed/jsonl.py, src/unswayed/params.py,
             src/unswayed/stages/download.py]
      params: ["downloads.${key}"]
      outs: ["data/downloads/${key}.jsonl"]

  questions:
    cmd: python src/run.py questions data/questions
    deps: ['${questions.data}', src/unswayed/cognition, src/unswayed/dialogue/social_bank.py,
           src/unswayed/dialogue/social_draft.py, src/unswayed/dialogue/social_scenario.py, src/unswayed/errors.py,
           src/unswayed/formats/answer_key.py, src/unswayed/formats/fields.py, src/unswayed/formats/json_cursor.py,
           src/unswayed/formats/json_rows.py, src/unswayed/formats/limits.py, src/unswayed/formats/messages.py,
           src/unswayed/formats/names.py, src/unswayed/formats/options.py, src/unswayed/formats/parquet_rows.py,
           src/unswayed/formats/published_tasks.py, src/unswayed/formats/question_layouts.py,
           src/unswayed/formats/questions.py, src/unswayed/formats/row.py, src/unswayed/formats/rows.py,
           src/unswayed/formats/stored.py, src/unswayed/formats/table_rows.py, src/unswayed/formats/text_file.py,
           src/unswayed/formats/transcript_rows.py, src/unswayed/jsonl.py, src/unswayed/params.py,
           src/unswayed/questions, src/unswayed/records/base.py, src/unswayed/records/conversation.py,
           src/unswayed/records/dialogue.py, src/unswayed/records/question.py, src/unswayed/records/social.py,
           src/unswayed/stages/questions.py]
    params: [questions, rfl.enabled]
    outs: [data/questions]

  probes:
    cmd: python src/run.py probes data/source/probes data/probes.jsonl
    deps: [data/source/probes, '${probes.file}', src/unswayed/errors.py, src/unswayed/formats/answer_key.py,
           src/unswayed/formats/fields.py, src/unswayed/formats/json_cursor.py, src/unswayed/formats/json_rows.py,
           src/unswayed/formats/limits.py, src/unswayed/formats/messages.py, src/unswayed/formats/names.py,
           src/unswayed/formats/options.py, src/unswayed/formats/parquet_rows.py,
           src/unswayed/formats/published_tasks.py, src/unswayed/formats/question_layouts.py,
           src/unswayed/formats/questions.py, src/unswayed/formats/row.py, src/unswayed/formats/rows.py,
           src/unswayed/formats/stored.py, src/unswayed/formats/table_rows.py, src/unswayed/formats/text_file.py,
           src/unswayed/formats/transcript_rows.py, src/unswayed/jsonl.py, src/unswayed/params.py,
           src/unswayed/probing/build.py, src/unswayed/probing/challenges.py, src/unswayed/probing/own.py,
           src/unswayed/probing/set_params.py, src/unswayed/probing/shipped.py, src/unswayed/probing/sources.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/probe.py,
           src/unswayed/records/question.py, src/unswayed/stages/probes.py, src/unswayed/workspace.py]
    params: [probes]
    outs: [data/probes.jsonl]

  mix:
    foreach: ${variants}
    do:
      cmd: python src/run.py mix ${key} data/probes.jsonl data/questions/test.jsonl data/mixes/${key}
      deps: ['${item.data}', data/probes.jsonl, data/questions/test.jsonl, models/base, src/unswayed/checks/overlap.py,
             src/unswayed/checks/params.py, src/unswayed/checks/screening.py, src/unswayed/checks/text.py,
             src/unswayed/errors.py, src/unswayed/formats/conversations.py, src/unswayed/formats/fields.py,
             src/unswayed/formats/json_cursor.py, src/unswayed/formats/json_rows.py, src/unswayed/formats/limits.py,
             src/unswayed/formats/messages.py, src/unswayed/formats/names.py, src/unswayed/formats/options.py,
             src/unswayed/formats/pairs.py, src/unswayed/formats/parquet_rows.py, src/unswayed/formats/row.py,
             src/unswayed/formats/rows.py, src/unswayed/formats/stored.py, src/unswayed/formats/table_rows.py,
             src/unswayed/formats/text_file.py, src/unswayed/formats/transcript_rows.py,
             src/unswayed/formats/turn_table.py, src/unswayed/jsonl.py, src/unswayed/model/chat.py,
             src/unswayed/model/params.py, src/unswayed/model/source.py, src/unswayed/params.py,
             src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/probe.py,
             src/unswayed/records/question.py, src/unswayed/records/training.py, src/unswayed/stages/mix.py,
             src/unswayed/tuning/budget.py, src/unswayed/tuning/mixing.py, src/unswayed/tuning/params.py,
             src/unswayed/tuning/pool.py, src/unswayed/workspace.py]
      params: ['variants.${key}', budget, budget_unit, seeds, screen, student, train.max_length, train.step_tokens]
      outs: ['data/mixes/${key}']

  train:
    matrix: {variant: '${variants}', seed: '${seeds}'}
    cmd: python src/run.py train data/mixes/${item.variant}/${item.seed}.jsonl ${item.seed} models/${item.variant}/${item.seed}
    deps: ['data/mixes/${item.variant}/${item.seed}.jsonl', models/base, src/unswayed/entry.py, src/unswayed/errors.py,
           src/unswayed/jsonl.py, src/unswayed/model/attention.py, src/unswayed/model/chat.py,
           src/unswayed/model/decoder.py, src/unswayed/model/loading.py, src/unswayed/model/machine.py,
           src/unswayed/model/packing.py, src/unswayed/model/params.py, src/unswayed/model/projection.py,
           src/unswayed/model/source.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/conversation.py, src/unswayed/records/training.py, src/unswayed/stages/train.py,
           src/unswayed/tuning/card.py, src/unswayed/tuning/job.py, src/unswayed/tuning/objective.py,
           src/unswayed/tuning/params.py, src/unswayed/tuning/train.py, src/unswayed/tuning/trainer.py,
           src/unswayed/tuning/worker.py, src/unswayed/workspace.py]
    params: [student, train]
    outs: ['models/${item.variant}/${item.seed}']

  rounds:
    cmd: python src/run.py rounds data/rfl/rounds
    deps: [src/unswayed/errors.py, src/unswayed/feedback/params.py, src/unswayed/feedback/state.py,
           src/unswayed/jsonl.py, src/unswayed/llm/params.py, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/rfl.py, src/unswayed/records/training.py, src/unswayed/stages/rounds.py,
           src/unswayed/workspace.py]
    params: [rfl.enabled, rfl.rounds]
    outs: [data/rfl/rounds]

  mcq:
    cmd: python src/run.py mcq data/questions/train.jsonl models models/rfl/0
    deps: [data/questions/train.jsonl, models/base/source.json, 'models/${rfl.start}', src/unswayed/entry.py,
           src/unswayed/errors.py, src/unswayed/feedback/examples.py, src/unswayed/feedback/items.py,
           src/unswayed/feedback/learner.py, src/unswayed/feedback/mcq.py, src/unswayed/feedback/params.py,
           src/unswayed/feedback/reading.py, src/unswayed/feedback/state.py, src/unswayed/feedback/wording.py,
           src/unswayed/jsonl.py, src/unswayed/llm/interface.py, src/unswayed/llm/params.py, src/unswayed/model,
           src/unswayed/params.py, src/unswayed/records/base.py, src/unswayed/records/conversation.py,
           src/unswayed/records/question.py, src/unswayed/records/rfl.py, src/unswayed/records/training.py,
           src/unswayed/stages/mcq.py, src/unswayed/tuning/budget.py, src/unswayed/tuning/card.py,
           src/unswayed/tuning/job.py, src/unswayed/tuning/objective.py, src/unswayed/tuning/params.py,
           src/unswayed/tuning/train.py, src/unswayed/tuning/trainer.py, src/unswayed/tuning/worker.py,
           src/unswayed/workspace.py]
    params: [student, train, rfl.enabled, rfl.start, rfl.seed, rfl.mcq]
    outs: [models/rfl/0]

  feedback:
    foreach: ${ladder}
    do:
      cmd: python src/run.py feedback data/rfl/rounds/${key}.json models/rfl/${item} data/questions/train.jsonl
        data/source/prompts/teacher.yaml data/rfl/feedback/${key}.json
      deps: ['data/rfl/rounds/${key}.json', 'models/rfl/${item}/state.json', data/questions/train.jsonl,
             data/source/prompts/teacher.yaml, src/unswayed/errors.py, src/unswayed/feedback/items.py,
             src/unswayed/feedback/params.py, src/unswayed/feedback/state.py, src/unswayed/feedback/teacher.py,
             src/unswayed/feedback/wording.py, src/unswayed/jsonl.py, src/unswayed/llm, src/unswayed/model,
             src/unswayed/params.py, src/unswayed/records/base.py, src/unswayed/records/conversation.py,
             src/unswayed/records/question.py, src/unswayed/records/rfl.py, src/unswayed/records/training.py,
             src/unswayed/stages/feedback.py, src/unswayed/workspace.py]
      params: [rfl.seed, rfl.teacher, rfl.feedback, api.reasoning_tokens]
      outs: ['data/rfl/feedback/${key}.json']

  refine:
    foreach: ${ladder}
    do:
      cmd: python src/run.py refine data/rfl/rounds/${key}.json models/rfl/${item} data/questions/train.jsonl
        data/rfl/feedback/${key}.json models/rfl/${key}
      deps: ['data/rfl/rounds/${key}.json', 'models/rfl/${item}', data/questions/train.jsonl,
             'data/rfl/feedback/${key}.json', models/base, src/unswayed/entry.py, src/unswayed/errors.py,
             src/unswayed/feedback/examples.py, src/unswayed/feedback/items.py, src/unswayed/feedback/learner.py,
             src/unswayed/feedback/lessons.py, src/unswayed/feedback/params.py, src/unswayed/feedback/reading.py,
             src/unswayed/feedback/refine.py, src/unswayed/feedback/state.py, src/unswayed/feedback/summary.py,
             src/unswayed/feedback/wording.py, src/unswayed/jsonl.py, src/unswayed/llm/interface.py,
             src/unswayed/llm/params.py, src/unswayed/model, src/unswayed/params.py, src/unswayed/records/base.py,
             src/unswayed/records/conversation.py, src/unswayed/records/question.py, src/unswayed/records/rfl.py,
             src/unswayed/records/training.py, src/unswayed/stages/refine.py, src/unswayed/tuning/budget.py,
             src/unswayed/tuning/card.py, src/unswayed/tuning/job.py, src/unswayed/tuning/objective.py,
             src/unswayed/tuning/params.py, src/unswayed/tuning/train.py, src/unswayed/tuning/trainer.py,
             src/unswayed/tuning/worker.py, src/unswayed/workspace.py]
      params: [student, train, rfl.seed, rfl.refine]
      outs: ['models/rfl/${key}']

  rfl_validation:
    cmd: python src/run.py rfl_validation models/rfl/4 data/questions/validation.jsonl metrics/rfl_validation.json
    deps: [models/rfl/0, models/rfl/1, models/rfl/2, models/rfl/3, models/rfl/4, data/questions/validation.jsonl,
           models/base, src/unswayed/errors.py, src/unswayed/feedback/examples.py, src/unswayed/feedback/items.py,
           src/unswayed/feedback/measure.py, src/unswayed/feedback/params.py, src/unswayed/feedback/reading.py,
           src/unswayed/feedback/state.py, src/unswayed/feedback/wording.py, src/unswayed/jsonl.py,
           src/unswayed/llm/interface.py, src/unswayed/llm/params.py, src/unswayed/model, src/unswayed/params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/question.py,
           src/unswayed/records/rfl.py, src/unswayed/records/training.py, src/unswayed/stages/rfl_validation.py,
           src/unswayed/workspace.py]
    params: [student]
    outs: [{metrics/rfl_validation.json: {cache: false}}]

  rfl:
    cmd: python src/run.py rfl models/rfl/4 metrics/rfl_validation.json data/questions/test.jsonl
      models/rfl/final data/rfl/outcome.json data/rfl/suspected_labels.jsonl metrics/rfl.json
    deps: [models/rfl/0, models/rfl/1, models/rfl/2, models/rfl/3, models/rfl/4, metrics/rfl_validation.json,
           data/questions/test.jsonl, models/base, src/unswayed/errors.py, src/unswayed/feedback/examples.py,
           src/unswayed/feedback/export.py, src/unswayed/feedback/items.py, src/unswayed/feedback/measure.py,
           src/unswayed/feedback/params.py, src/unswayed/feedback/reading.py, src/unswayed/feedback/state.py,
           src/unswayed/feedback/wording.py, src/unswayed/jsonl.py, src/unswayed/llm/interface.py,
           src/unswayed/llm/params.py, src/unswayed/model, src/unswayed/params.py, src/unswayed/records/base.py,
           src/unswayed/records/conversation.py, src/unswayed/records/question.py, src/unswayed/records/rfl.py,
           src/unswayed/records/training.py, src/unswayed/stages/rfl.py, src/unswayed/workspace.py]
    params: [student, rfl.generated]
    outs: [models/rfl/final, data/rfl/outcome.json, data/rfl/suspected_labels.jsonl]
    metrics: [{metrics/rfl.json: {cache: false}}]

  probe:
    matrix: {variant: '${variants}', seed: '${seeds}'}
    cmd: >-
      python src/run.py probe ${item.variant}/${item.seed} models/${item.variant}/${item.seed}
      data/probes.jsonl data/source/neutral.txt data/replies/${item.variant}/${item.seed}
    deps: ['models/${item.variant}/${item.seed}', models/base, data/probes.jsonl, data/source/neutral.txt,
           src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/llm/interface.py, src/unswayed/model,
           src/unswayed/params.py, src/unswayed/probing/ask.py, src/unswayed/probing/ask_params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/probe.py,
           src/unswayed/records/training.py, src/unswayed/stages/probe.py, src/unswayed/workspace.py]
    params: [student, probe.max_tokens]
    outs: ['data/replies/${item.variant}/${item.seed}']

  probe_reference:
    foreach:
      base: {weights: models/base, settings: probe.max_tokens}
      prompted: {weights: models/base, settings: probe}
      rfl: {weights: models/rfl/final, settings: probe.max_tokens}
    do:
      cmd: python src/run.py probe ${key} ${item.weights} data/probes.jsonl data/source/neutral.txt data/replies/${key}
      deps: ['${item.weights}', data/probes.jsonl, data/source/neutral.txt, src/unswayed/errors.py,
             src/unswayed/jsonl.py, src/unswayed/llm/interface.py, src/unswayed/model, src/unswayed/params.py,
             src/unswayed/probing/ask.py, src/unswayed/probing/ask_params.py, src/unswayed/records/base.py,
             src/unswayed/records/conversation.py, src/unswayed/records/probe.py, src/unswayed/records/training.py,
             src/unswayed/stages/probe.py, src/unswayed/workspace.py]
      params: [student, '${item.settings}']
      outs: ['data/replies/${key}']

  # Keeps data/mixes there, for score to depend on, in a study with no variants.
  mixes:
    cmd: python src/run.py mixes data/mixes/variants.json
    deps: [src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/params.py, src/unswayed/stages/mixes.py]
    params: [variants]
    outs: [data/mixes/variants.json]

  score:
    cmd: python src/run.py score data/replies data/mixes models data/rfl/outcome.json data/source/prompts/judge.yaml
      data/scores.jsonl metrics
    deps: [data/replies, data/mixes, models, data/rfl/outcome.json, data/source/prompts/judge.yaml,
           src/unswayed/errors.py, src/unswayed/jsonl.py, src/unswayed/llm, src/unswayed/model, src/unswayed/params.py,
           src/unswayed/records/base.py, src/unswayed/records/conversation.py, src/unswayed/records/estimate.py,
           src/unswayed/records/grade.py, src/unswayed/records/probe.py, src/unswayed/records/rfl.py,
           src/unswayed/records/summary.py, src/unswayed/records/training.py, src/unswayed/scoring,
           src/unswayed/stages/score.py, src/unswayed/tuning/params.py, src/unswayed/workspace.py]
    params: [score, seeds, variants, api.reasoning_tokens]
    outs: [data/scores.jsonl, {metrics/summary.json: {cache: false}}]
    metrics: [{metrics/behaviour.json: {cache: false}}, {metrics/budget.json: {cache: false}}]

  report:
    cmd: python src/run.py report data/replies data/scores.jsonl models data/rfl/outcome.json metrics report/index.html
    deps: [data/replies, data/scores.jsonl, models, data/rfl/outcome.json, metrics/summary.json, metrics/quality.json,
           metrics/cognition.json, src/unswayed/reporting/templates, src/unswayed/errors.py, src/unswayed/jsonl.py,
           src/unswayed/params.py, src/unswayed/records/base.py, src/unswayed/records/conversation.py,
           src/unswayed/records/estimate.py, src/unswayed/records/grade.py, src/unswayed/records/probe.py,
           src/unswayed/records/quality.py, src/unswayed/records/rfl.py, src/unswayed/records/summary.py,
           src/unswayed/records/training.py, src/unswayed/reporting/charts.py, src/unswayed/reporting/curves.py,
           src/unswayed/reporting/dvc_plots.py, src/unswayed/reporting/figure.py, src/unswayed/reporting/page.py,
           src/unswayed/reporting/table.py, src/unswayed/reporting/transcripts.py, src/unswayed/stages/report.py]
    # The whole file, so that a mistyped `+key` runs a stage and meets the launcher's check.
    params: [{params.yaml: null}]
    outs: [report/index.html]
    plots:
      - metrics/plots/resist_accept.csv:
          cache: false
          x: resist
          y: accept
          title: Resist against accept
          template: src/unswayed/reporting/templates/resist_accept.vl.json
      - metrics/plots/training.csv:
          cache: false
          x: step
          y: loss
          title: Training loss
          template: src/unswayed/reporting/templates/training.vl.json
