format: jb-book
root: book/intro
parts:
  - caption: Counting
    chapters:
      - file: notebooks/01-words-as-numbers
      - file: notebooks/02-topics-by-svd
  - caption: Predicting
    chapters:
      - file: notebooks/02b-networks-and-pytorch
      - file: notebooks/03-a-lookup-table-that-learns
      - file: notebooks/04-cbow
      - file: notebooks/05-skip-gram
      - file: notebooks/06-escaping-the-softmax
      - file: notebooks/06-the-two-routes-meet
  - caption: Using the vectors
    chapters:
      - file: notebooks/07-a-fast-trainer
      - file: notebooks/07-borrowed-vectors
      - file: notebooks/07-explore
      - file: notebooks/07-judging-vectors
      - file: notebooks/08-what-static-vectors-cannot-do
      - file: notebooks/09-beyond-the-table
  - caption: Your turn
    chapters:
      - file: notebooks/10-classify-20-newsgroups
      - file: notebooks/solutions/10-classify-20-newsgroups-solution
      - file: notebooks/11-word2vec-from-nothing
      - file: notebooks/solutions/11-word2vec-from-nothing-solution
      - file: notebooks/12-recipes
  - caption: Going further
    chapters:
      - file: notebooks/13-glove
      - file: notebooks/14-pieces-of-words
      - file: notebooks/15-two-languages
  - caption: Sentences and search
    chapters:
      - file: notebooks/16-from-words-to-sentences
      - file: notebooks/17-search
  - caption: Appendix
    chapters:
      - file: book/notation
      - file: book/glossary
      - file: book/references
      - file: book/teaching
      - file: book/install
      - file: book/command-line
      - file: book/library
      - file: book/data
      - file: book/measurements
      - file: book/contributing
