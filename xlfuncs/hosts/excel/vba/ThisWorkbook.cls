' Gives the function wizard its help. Excel refuses that while no workbook is in view, as at its
' start or in Protected View, so it is tried with each workbook until it has worked.
Option Explicit

Private WithEvents mExcel As Application

Private Sub Workbook_Open()
    Set mExcel = Application
    Describe
End Sub

Private Sub mExcel_WorkbookActivate(ByVal Wb As Workbook)
    Describe
End Sub

Private Sub Describe()
    Dim texts() As String
    On Error GoTo Later
${descriptions}
    Set mExcel = Nothing
Later:
    ' Or Excel may ask whether to save the add-in.
    ThisWorkbook.Saved = True
End Sub

Private Sub DescribeOne(ByVal functionName As String, ByVal help As String, ByRef texts() As String)
    Application.MacroOptions Macro:="'" & ThisWorkbook.Name & "'!" & functionName, _
        Description:=help, Category:="${category}", ArgumentDescriptions:=texts
End Sub
