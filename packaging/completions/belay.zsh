#compdef belay
# Completion for zsh. belay itself says what fits: see src/cli/help/complete.hpp.
local -a answer=("${(@f)$(${~words[1]} __complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
local -a candidates=("${(@)${(@)answer[1,-2]}/$'\t'/:}")
compset -P 1 '--*='
case $answer[-1] in
  :0) _files ;;
  :16) _files -/ ;;
  *) _describe belay candidates ;;
esac
