# shellcheck shell=bash
# Completion for bash. belay itself says what fits: see src/cli/help/complete.hpp.
_belay() {
  local line=${COMP_LINE:0:COMP_POINT} words answer
  # COMP_WORDS would split at = and :.
  read -ra words <<<"$line"
  [[ $line != *[[:space:]] ]] || words+=("")
  mapfile -t answer < <("${words[0]/#\~/$HOME}" __complete "${words[@]:1}" 2>/dev/null)
  ((${#answer[@]})) || return
  case ${answer[-1]} in
    :0) compopt -o default ;;
    :16) compopt -o dirnames ;;
  esac
  unset 'answer[-1]'
  COMPREPLY=("${answer[@]%%$'\t'*}")
}
complete -F _belay belay
