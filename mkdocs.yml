site_name: judgekit
use_directory_urls: false
exclude_docs: "*.py"
hooks: [docs/hooks.py]

theme:
  name: material
  font: false  # no request to another host
  features: [content.code.copy, navigation.sections]

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions: [pymdownx.superfences, tables, {toc: {permalink: true}}]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            separate_signature: true
            merge_init_into_class: true
            members_order: source
            docstring_options: {warn_unknown_params: false, warn_missing_types: false}

nav:
  - Start:
      - Overview: index.md
      - Tutorial: tutorial.md
      - evaluators.md
      - models.md
      - embedded-judge.md
  - How to:
      - own-evaluators.md
      - juries.md
      - conversations.md
      - retrieval.md
      - live.md
      - checks.md
      - streams.md
      - validators.md
      - recipes.md
      - scoring.md
      - reports.md
      - audit.md
      - trust.md
      - agree.md
      - correct.md
      - align.md
      - fit.md
      - cascade.md
      - local-large.md
      - experiments.md
      - openai-evals.md
      - synthesize.md
      - ci.md
      - engines.md
  - Reference:
      - reference.md
      - api.md
      - input.md
      - labels.md
      - agreement.md
      - chat-judges.md
      - performance.md
      - formats.md
      - architecture.md
