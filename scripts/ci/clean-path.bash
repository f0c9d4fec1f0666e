# Sourced before any program is run, in the checkout under review: takes out of PATH every folder that the change could
# put a program in. It uses only the shell's own commands, since PATH cannot be trusted yet.

# Whether a path is in the checkout, or goes through it by way of a symbolic link.
is_in_checkout() {
  local path=$1
  if [[ $path != /* ]]; then return 0; fi
  while [[ -n $path ]]; do
    if [[ $path -ef . ]]; then return 0; fi
    if [[ -d $path && $(cd -P "$path" 2>/dev/null && pwd)/ == "$(pwd -P)"/* ]]; then return 0; fi
    path=${path%/*}
  done
  return 1
}

clean_path() {
  local folders folder kept=""
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    if ! is_in_checkout "$folder"; then kept+=:$folder; fi
  done
  # An empty PATH would mean the working folder.
  kept=${kept:-:/usr/bin:/bin}
  PATH=${kept#:}
}

clean_path
