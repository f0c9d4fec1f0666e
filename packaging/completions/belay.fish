# Completion for fish. belay itself says what fits: see src/cli/help/complete.hpp.
function __belay_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l answer ($words[1] __complete $words[2..] "$word" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]*=' "$word")
    switch "$answer[-1]"
        case :0
            __fish_complete_path (string replace -- "$flag" '' "$word") | string replace -r -- '^' "$flag"
        case :16
            __fish_complete_directories "$word"
        case '*'
            set -e answer[-1]
            string join \n -- "$flag"$answer
    end
end
complete -c belay -f -a '(__belay_complete)'
