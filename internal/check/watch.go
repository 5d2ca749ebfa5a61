package check

import "context"

const reachedFlag = "polgo_check_reached"

func watch(ctx context.Context, l *library) (*library, bool) { return l, false }
