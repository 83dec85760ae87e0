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
  - Overview: index.md
  - Four jobs:
      - judge.md
      - guard.md
      - score.md
      - trust.md
  - Reference:
      - evaluators.md
      - own-evaluators.md
      - models.md
      - embedded-judge.md
      - live.md
      - input.md
      - runs.md
      - reports.md
      - labels.md
      - openai-evals.md
      - reference.md
      - api.md
      - formats.md
      - architecture.md
      - CHANGELOG.md
  - Measurements:
      - agreement.md
      - chat-judges.md
      - performance.md
