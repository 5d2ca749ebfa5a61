! The Coulomb and exchange matrices of Hartree-Fock theory, from assumed-shape arrays of rank four.
module hartree_fock
  use iso_fortran_env, only: real64
  implicit none
contains
  subroutine build_fock(integrals, density, core, fock)
    real(real64), intent(in) :: integrals(:, :, :, :), density(:, :), core(:, :)
    real(real64), intent(out) :: fock(:, :)
    integer :: p, q, r, s, n
    n = size(density, 1)
    fock = core
    do p = 1, n
      do q = 1, n
        do r = 1, n
          do s = 1, n
            fock(p, q) = fock(p, q) + density(r, s) * (2 * integrals(p, q, r, s) - integrals(p, r, q, s))
          end do
        end do
      end do
    end do
  end subroutine build_fock
end module hartree_fock

program main
  use iso_fortran_env, only: real64, int64, error_unit
  use hartree_fock
  implicit none
  real(real64), allocatable :: integrals(:, :, :, :), density(:, :), core(:, :), fock(:, :)
  integer(int64) :: start, finish, rate
  integer :: n, iteration
  character(32) :: argument

  n = 66
  call get_command_argument(1, argument)
  if (argument /= "") read (argument, *) n
  allocate (integrals(n, n, n, n), density(n, n), core(n, n), fock(n, n))
  call fill(integrals, size(integrals))
  call fill(density, size(density))
  call fill(core, size(core))

  call system_clock(start, rate)
  do iteration = 1, 4
    !dir$ noinline
    call build_fock(integrals, density, core, fock)
    density = fock / n
  end do
  call system_clock(finish)
  write (error_unit, "(a, f10.6)") "seconds", real(finish - start, real64) / rate

  call print_hash("fock", fock, size(fock))

contains

  subroutine fill(values, count)
    integer, intent(in) :: count
    real(real64), intent(out) :: values(count)
    integer(int64), save :: seed = 12345
    integer :: i
    do i = 1, count
      seed = mod(seed * 48271, 2147483647_int64)
      values(i) = mod(seed, 2001_int64) / 1000.0_real64 - 1
    end do
  end subroutine fill

  subroutine print_hash(name, values, count)
    character(*), intent(in) :: name
    integer, intent(in) :: count
    real(real64), intent(in) :: values(count)
    integer(int64) :: hash
    integer :: i
    hash = 0
    do i = 1, count
      hash = ieor(ishftc(hash, 7), transfer(values(i), hash))
    end do
    print "(a, 1x, z16.16)", name, hash
  end subroutine print_hash
end program main
