"""The solver's proofs and verdicts, as marks on a board and as sentences."""
