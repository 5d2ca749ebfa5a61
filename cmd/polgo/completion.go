package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/pflag"
)

func setupCompletion(*pflag.FlagSet) action {
	return func(_ context.Context, args []string) error {
		script := map[string]func() string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}[strings.Join(args, " ")]
		if script == nil {
			return usageError{errors.New("name a shell: bash, zsh or fish")}
		}
		_, err := fmt.Print(script())
		return err
	}
}

var keywordChoice = regexp.MustCompile(`^[a-z]+(\|[a-z]+)+`)

// keywords returns the words that may come first after the command, if only
// certain ones may.
func (c command) keywords() string {
	if c.name == "help" {
		return strings.Join(commandNames(), " ")
	}
	return strings.ReplaceAll(keywordChoice.FindString(c.arguments), "|", " ")
}

// completionCases returns the arms of a shell's case statement over the
// command, which set the variables flags and keywords.
func completionCases() string {
	cases := ""
	for _, c := range commands() {
		flags := "--help"
		c.flags().VisitAll(func(flag *pflag.Flag) { flags += " --" + flag.Name })
		cases += fmt.Sprintf("    %s) flags='%s' keywords='%s' ;;\n", c.name, flags, c.keywords())
	}
	return cases
}

func bashCompletion() string {
	return `_polgo() {
  local word=${COMP_WORDS[COMP_CWORD]} flags='' keywords='' choices=''
  case ${COMP_WORDS[1]} in
` + completionCases() + `  esac
  if ((COMP_CWORD == 1)); then
    choices='` + strings.Join(commandNames(), " ") + `'
  elif [[ $word == -* ]]; then
    choices=$flags
  elif ((COMP_CWORD == 2)); then
    choices=$keywords
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _polgo polgo
`
}

func zshCompletion() string {
	return `#compdef polgo
_polgo() {
  local flags keywords
  case $words[2] in
` + completionCases() + `  esac
  if ((CURRENT == 2)); then
    compadd -- ` + strings.Join(commandNames(), " ") + `
  elif [[ $PREFIX == -* ]]; then
    compadd -- ${=flags}
  elif ((CURRENT == 3)) && [[ -n $keywords ]]; then
    compadd -- ${=keywords}
  else
    _files
  fi
}
if [[ $funcstack[1] == _polgo ]]; then _polgo "$@"; else compdef _polgo polgo; fi
`
}

func fishCompletion() string {
	quote := func(text string) string { return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(text) + "'" }
	script := ""
	for _, c := range commands() {
		script += fmt.Sprintf("complete -c polgo -f -n __fish_use_subcommand -a %s -d %s\n", c.name, quote(c.summary))
		within := fmt.Sprintf("complete -c polgo -n '__fish_seen_subcommand_from %s'", c.name)
		if keywords := c.keywords(); keywords != "" {
			script += fmt.Sprintf("%s -a %s\n", within, quote(keywords))
		}
		c.flags().VisitAll(func(flag *pflag.Flag) {
			_, usage := pflag.UnquoteUsage(flag)
			script += fmt.Sprintf("%s -l %s -d %s\n", within, flag.Name, quote(usage))
		})
	}
	return script
}
