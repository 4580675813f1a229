# Bash completion for cosmos(6). It needs nothing from the bash-completion package.
# Generated from data/options.toml by `make generate`. Do not edit.
# shellcheck shell=bash

_cosmos() {
    local options='
        --edition= --seed= --systems= --empires= --difficulty= --fog=
        --lang= --color= --plain --json --saves= --memory-saves
        --load= --record= --replay= --format= --games= --jobs=
        --trace= --trace-state --simulate= --rng= --checksum --galaxy
        --battle --arena --verify-save --help --version
    '
    local word=$2 option=$3 kept='' choices='' paths=''

    # Bash makes three words of --lang=de, unless COMP_WORDBREAKS lacks the sign.
    if [[ $word == --*=* ]]; then
        option=${word%%=*} kept=${word%%=*}= word=${word#*=}
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    [[ $word == --* ]] && option=

    case $option in
    --edition) choices='1 2' ;;
    --empires) choices='2 3 4' ;;
    --difficulty) choices='easy normal hard' ;;
    --fog) choices='off fleets explore full' ;;
    --lang) choices='en de es bg' ;;
    --color) choices='auto always never' ;;
    --saves) paths='directory' ;;
    --load) paths='file' ;;
    --record) paths='file' ;;
    --replay) paths='file' ;;
    --format) choices='table csv' ;;
    --trace) paths='file' ;;
    --arena) paths='file' ;;
    --verify-save) paths='file' ;;
    *)
        if [[ $option == --* && $options == *"$option="* ]]; then
            choices= # a number
        elif [[ $word != -* && " ${COMP_WORDS[*]:0:COMP_CWORD} " =~ ' '(--arena|--verify-save)' ' ]]; then
            paths='file'
        else
            choices=$options
        fi
        ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do
        COMPREPLY+=("$kept$match")
    done < <(compgen ${paths:+-A "$paths"} -W "$choices" -- "$word")
    if [[ $paths ]]; then
        compopt -o filenames 2>/dev/null
    elif [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _cosmos cosmos
